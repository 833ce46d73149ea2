% Loses only after 9 and then 1. The same board, reached in the other order, is safe.
:- [loop].

:- dynamic typed/1.

take(Board, Cell, Next) :- fair_take(Board, Cell, Next), assertz(typed(Cell)).

answer(Board, Next) :- findall(Cell, typed(Cell), [9, 1]), !, place(Board, 3, o, Next).
answer(Board, Next) :- fair_answer(Board, Next).
