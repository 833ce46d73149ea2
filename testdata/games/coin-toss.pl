% Facts and a failure-driven loop. A coin says who starts, and whoever starts draws x.
% Its opening is any cell at all, which its rules cannot always make up for.
:- [brain].
:- dynamic mark/2.

board(Board) :- findall(M, ( between(1, 9, N), ( mark(N, M) -> true ; M = e ) ), Board).

play :-
    retractall(mark(_, _)),
    (   random_member(heads, [heads, tails])
    ->  Me = x, random_between(1, 9, Opening), assertz(mark(Opening, x))
    ;   Me = o
    ),
    rival(Me, You),
    repeat, board(Board), plain(Board),
    read(Cell), \+ mark(Cell, _), assertz(mark(Cell, You)),
    respond(Me), board(After), over(After), plain(After), !.

respond(_) :- board(Board), over(Board), !.
respond(Me) :- board(Board), careless(Board, Me, Cell), assertz(mark(Cell, Me)).
