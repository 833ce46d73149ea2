% The board is in the database. The search asserts each move, and retracts it again.
:- dynamic taken/2.

choose(Board, Me, Cell) :-
    retractall(taken(_, _)),
    forall(( nth1(N, Board, Mark), Mark \== e ), assertz(taken(N, Mark))),
    findall(Value-N, try(Me, N, Value), Moves),
    max_member(_-Cell, Moves),
    retractall(taken(_, _)).

try(Me, Cell, Value) :-
    between(1, 9, Cell),
    \+ taken(Cell, _),
    assertz(taken(Cell, Me)),
    judge(Me, Value),
    retract(taken(Cell, Me)).

judge(Me, 1) :- triple(A, B, C), taken(A, Me), taken(B, Me), taken(C, Me), !.
judge(Me, Value) :-
    foe(Me, You),
    findall(V, try(You, _, V), Values),
    ( Values == [] -> Value = 0 ; max_list(Values, Theirs), Value is -Theirs ).

triple(1, 2, 3).  triple(4, 5, 6).  triple(7, 8, 9).  triple(1, 4, 7).
triple(2, 5, 8).  triple(3, 6, 9).  triple(1, 5, 9).  triple(3, 5, 7).

foe(x, o).
foe(o, x).
