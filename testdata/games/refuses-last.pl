% Never loses, but does not take the move that would fill the board.
:- [loop].

take(Board, Cell, Next) :- fair_take(Board, Cell, Next), memberchk(e, Next).

answer(Board, Next) :- fair_answer(Board, Next).
