% Its move/4 only places a mark. The player is answer/3, with numbered empty cells.
line(1,2,3). line(4,5,6). line(7,8,9). line(1,4,7). line(2,5,8). line(3,6,9). line(1,5,9). line(3,5,7).
move(Board, Cell, Mark, Next) :- nth1(Cell, Board, Cell, Rest), nth1(Cell, Next, Mark, Rest).
won(Board, Mark) :- line(A, B, C), nth1(A, Board, Mark), nth1(B, Board, Mark), nth1(C, Board, Mark).
start([1,2,3,4,5,6,7,8,9]).
enemy(x, o).
enemy(o, x).

answer(Board, Me, Cell) :- move(Board, Cell, Me, Next), won(Next, Me), !.
answer(Board, Me, Cell) :- enemy(Me, You), move(Board, Cell, You, Next), won(Next, You), !.
answer(Board, Me, Cell) :- member(Cell, [5,1,3,7,9,2,4,6,8]), move(Board, Cell, Me, _), !.
