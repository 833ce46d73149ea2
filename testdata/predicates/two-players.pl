% Two players that differ, and nothing that says which one is meant.
line(1,2,3). line(4,5,6). line(7,8,9). line(1,4,7). line(2,5,8). line(3,6,9). line(1,5,9). line(3,5,7).
two(Board, Who, Cell) :- line(A, B, C), select(Cell, [A, B, C], [P, Q]), nth1(Cell, Board, e), nth1(P, Board, Who), nth1(Q, Board, Who).

bold(Board, Cell) :- two(Board, x, Cell), !.
bold(Board, Cell) :- nth1(Cell, Board, e), !.

wary(Board, Cell) :- two(Board, o, Cell), !.
wary(Board, Cell) :- member(Cell, [9,8,7,6,5,4,3,2,1]), nth1(Cell, Board, e), !.
