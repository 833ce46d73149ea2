% A maximiser and a minimiser over state(Turn, Rows), whose successors come from bagof/3.
choose([A, B, C, D, E, F, G, H, I], Me, Cell) :-
    value(state(Me, [[A, B, C], [D, E, F], [G, H, I]]), Row/Column, _),
    Cell is 3 * Row + Column + 1.

value(State, Move, Value) :-
    \+ decided(State, _),
    bagof(M-Next, successor(State, M, Next), Successors),
    !,
    State = state(Turn, _),
    pick(Successors, Turn, Move, Value).
value(State, none, Value) :- decided(State, Value), !.
value(_, none, 0).

pick([Move-State], _, Move, Value) :- !, value(State, _, Value).
pick([First-State|Others], Turn, Move, Value) :-
    value(State, _, Own),
    pick(Others, Turn, Rival, Theirs),
    ( prefers(Turn, Theirs, Own) -> Move-Value = Rival-Theirs ; Move-Value = First-Own ).

prefers(x, A, B) :- A > B.
prefers(o, A, B) :- A < B.

successor(state(Turn, Rows), R/C, state(Next, NewRows)) :-
    follows(Turn, Next),
    nth0(R, Rows, Row, OtherRows), nth0(C, Row, e, OtherCells),
    nth0(C, NewRow, Turn, OtherCells), nth0(R, NewRows, NewRow, OtherRows).

decided(state(_, Rows), Value) :- line(Rows, [M, M, M]), worth(M, Value).

line(Rows, Row) :- member(Row, Rows).
line(Rows, Column) :- between(0, 2, C), maplist(nth0(C), Rows, Column).
line([[A, _, _], [_, B, _], [_, _, C]], [A, B, C]).
line([[_, _, A], [_, B, _], [C, _, _]], [A, B, C]).

worth(x, 1).
worth(o, -1).

follows(x, o).
follows(o, x).
