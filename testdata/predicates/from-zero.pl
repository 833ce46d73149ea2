% Always plays 2 against 1, and counts cells from 0. It wins and blocks, but sees no fork.
triple([0,1,2]). triple([3,4,5]). triple([6,7,8]). triple([0,3,6]).
triple([1,4,7]). triple([2,5,8]). triple([0,4,8]). triple([2,4,6]).

computer(Grid, Index) :- completes(Grid, 2, Index), !.
computer(Grid, Index) :- completes(Grid, 1, Index), !.
computer(Grid, Index) :- member(Index, [4,0,2,6,8,1,3,5,7]), nth0(Index, Grid, 0), !.

completes(Grid, Who, Index) :-
    triple(Cells), select(Index, Cells, [A, B]),
    nth0(Index, Grid, 0), nth0(A, Grid, Who), nth0(B, Grid, Who).
