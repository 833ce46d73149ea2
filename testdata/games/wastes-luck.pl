% Never loses, but throws a die of fifty sides in each turn, so its games are too many to play.
:- [loop].

take(Board, Cell, Next) :- fair_take(Board, Cell, Next).

answer(Board, Next) :- random_between(1, 50, _), fair_answer(Board, Next).
