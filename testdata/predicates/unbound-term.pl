% The board is a term whose empty cells are unbound, and the player binds one.
line(1,2,3). line(4,5,6). line(7,8,9). line(1,4,7). line(2,5,8). line(3,6,9). line(1,5,9). line(3,5,7).
rival(x, o).
rival(o, x).
has(Board, Mark) :- line(A, B, C), arg(A, Board, P), P == Mark, arg(B, Board, Q), Q == Mark, arg(C, Board, R), R == Mark.
put(Board, Mark) :- Board = t(_,_,_,_,_,_,_,_,_), arg(_, Board, Cell), var(Cell), Cell = Mark.

think(Board, Mark) :- put(Board, Mark), safe(Board, Mark), !.
think(Board, Mark) :- put(Board, Mark), !.

safe(Board, Mark) :- has(Board, Mark), !.
safe(Board, Mark) :-
    rival(Mark, Other),
    \+ ( put(Board, Other), ( has(Board, Other) ; \+ ground(Board), \+ ( put(Board, Mark), safe(Board, Mark) ) ) ).
