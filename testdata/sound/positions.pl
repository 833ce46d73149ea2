% A minimax that knows only positions and their successors. A position holds the side to move and a tuple of rows.
ttt :- Empty = r(free, free, free), picture(g(Empty, Empty, Empty)), round(at(cross, g(Empty, Empty, Empty))).

round(at(_, Grid)) :- member(Side, [cross, nought]), has_three(Side, Grid), !, format('Victory for ~w~n', [Side]).
round(at(_, Grid)) :- no_room(Grid), !, writeln('Stalemate').
round(at(cross, Grid)) :-
    write('Field (1 to 9): '), read(Field),
    (   integer(Field), occupy(Field, cross, Grid, After)
    ->  picture(After), round(at(nought, After))
    ;   writeln('Choose a free field.'), round(at(cross, Grid)) ).
round(at(nought, Grid)) :- respond(Grid, After), picture(After), round(at(cross, After)).

picture(Grid) :- fields(Grid, Fields), maplist(glyph, Fields, Glyphs), format('~w ~w ~w~n~w ~w ~w~n~w ~w ~w~n~n', Glyphs).
glyph(free, '.').
glyph(cross, 'X').
glyph(nought, 'O').

fields(g(r(A, B, C), r(D, E, F), r(G, H, I)), [A, B, C, D, E, F, G, H, I]).

occupy(Field, Side, Grid, After) :-
    fields(Grid, Fields), append(Before, [free|Behind], Fields), length([_|Before], Field),
    append(Before, [Side|Behind], Changed), fields(After, Changed).

% The strategy.
has_three(Side, Grid) :- straight(Grid, r(Side, Side, Side)).

straight(g(Top, _, _), Top).
straight(g(_, Middle, _), Middle).
straight(g(_, _, Bottom), Bottom).
straight(g(r(A, _, _), r(B, _, _), r(C, _, _)), r(A, B, C)).
straight(g(r(_, A, _), r(_, B, _), r(_, C, _)), r(A, B, C)).
straight(g(r(_, _, A), r(_, _, B), r(_, _, C)), r(A, B, C)).
straight(g(r(A, _, _), r(_, B, _), r(_, _, C)), r(A, B, C)).
straight(g(r(_, _, A), r(_, B, _), r(C, _, _)), r(A, B, C)).

no_room(Grid) :- fields(Grid, Fields), \+ member(free, Fields).

follows(cross, nought).
follows(nought, cross).

successor(at(Side, Grid), at(Next, After)) :- follows(Side, Next), occupy(_, Side, Grid, After).

utility(at(_, Grid), 3) :- has_three(nought, Grid), !.
utility(at(_, Grid), 1) :- has_three(cross, Grid), !.
utility(at(_, Grid), 2) :- no_room(Grid).

respond(Grid, After) :- search(at(nought, Grid), at(_, After), _).

search(Position, Position, Value) :- utility(Position, Value), !.
search(Position, Best, Value) :-
    findall(Next, successor(Position, Next), Successors),
    best_of(Successors, Best, Value).

best_of([Only], Only, Value) :- !, search(Only, _, Value).
best_of([First|Others], Best, Value) :-
    search(First, _, Value1),
    best_of(Others, Second, Value2),
    prefer(First, Value1, Second, Value2, Best, Value).

prefer(First, Value1, _, Value2, First, Value1) :- First = at(cross, _), Value1 >= Value2, !.
prefer(First, Value1, _, Value2, First, Value1) :- First = at(nought, _), Value1 =< Value2, !.
prefer(_, _, Second, Value2, Second, Value2).
