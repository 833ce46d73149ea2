% Never loses, but calls a predicate that is not there when two cells are left.
:- [loop].

take(Board, Cell, Next) :- fair_take(Board, Cell, Next).

answer(Board, Next) :- include(==(e), Board, [_, _]), !, endgame(Board, Next).
answer(Board, Next) :- fair_answer(Board, Next).
