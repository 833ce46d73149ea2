% A slip: a move to cell 8 lands in cell 9, if that is free.
:- [loop].

take(Board, 8, Next) :- fair_take(Board, 9, Next), !.
take(Board, Cell, Next) :- fair_take(Board, Cell, Next).

answer(Board, Next) :- fair_answer(Board, Next).
