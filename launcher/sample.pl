% The launcher proves this player once, to learn which of Java's classes a proof loads.
% So it uses each family of built-ins that players commonly do.
:- table worth/3.
:- dynamic latest/1.

choose(Board, Me, Cell) :-
    setof(Value-N, Next^(put(Board, Me, N, Next), worth(Next, Me, Value)), Pairs),
    last(Pairs, _-Cell),
    assertz(latest(Cell)),
    retractall(latest(_)),
    format(atom(_), '~w', [Cell]).

put(Board, Mark, N, Next) :- nth1(N, Board, e, Rest), nth1(N, Next, Mark, Rest).

worth(Board, Mark, 1) :- line(Cells), maplist(holds(Board, Mark), Cells), !.
worth(Board, _, 0) :- \+ memberchk(e, Board), !.
worth(Board, Mark, Value) :-
    select(Mark, [x, o], [Other]),
    aggregate_all(max(V), (put(Board, Other, _, Next), worth(Next, Other, V)), Theirs),
    Value is -Theirs.

holds(Board, Mark, N) :- nth1(N, Board, Mark).

line([A, B, C]) :- member(A-Step, [1-1, 4-1, 7-1, 1-3, 2-3, 3-3, 1-4, 3-2]), B is A + Step, C is B + Step.
