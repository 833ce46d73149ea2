% Passes when two cells are left, and one of them would win.
:- [loop].

take(Board, Cell, Next) :- fair_take(Board, Cell, Next).

answer(Board, Board) :- include(==(e), Board, [_, _]), completes(Board, o, _), !.
answer(Board, Next) :- fair_answer(Board, Next).
