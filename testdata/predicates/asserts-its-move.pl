% The board is in the database, and the player adds its own mark, o.
:- dynamic taken/2.
line(1,2,3). line(4,5,6). line(7,8,9). line(1,4,7). line(2,5,8). line(3,6,9). line(1,5,9). line(3,5,7).
free(Cell) :- between(1, 9, Cell), \+ taken(Cell, _).
pair(Who, Cell) :- line(A, B, C), select(Cell, [A, B, C], [P, Q]), taken(P, Who), taken(Q, Who), free(Cell).

machine_turn :- pair(o, Cell), !, assertz(taken(Cell, o)).
machine_turn :- pair(x, Cell), !, assertz(taken(Cell, o)).
machine_turn :- member(Cell, [5,1,3,7,9,2,4,6,8]), free(Cell), !, assertz(taken(Cell, o)).
