% Plays carelessly in one game of fifty.
:- [loop].

take(Board, Cell, Next) :- fair_take(Board, Cell, Next).

answer([x,e,e,e,e,e,e,e,e], Next) :- random_between(1, 50, 17), !, Next = [x,o,e,e,e,e,e,e,e].
answer(Board, Next) :- fair_answer(Board, Next).
