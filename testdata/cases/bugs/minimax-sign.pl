% Line 43 scores a loss as 1.
go :- Grid = [e,e,e,e,e,e,e,e,e], draw(Grid), turn(x, Grid).

turn(_, G) :- three(G, x), !, write('You win!'), nl.
turn(_, G) :- three(G, o), !, write('I win!'), nl.
turn(_, G) :- full(G), !, write('It is a draw.'), nl.
turn(x, G) :-
    write('Your square (1-9): '), read(N),
    (   integer(N), place(G, N, x, G1)
    ->  draw(G1), turn(o, G1)
    ;   write('No good.'), nl, turn(x, G) ).
turn(o, G) :-
    think(G, N), place(G, N, o, G1),
    format('I take ~w~n', [N]), draw(G1), turn(x, G1).

draw([A,B,C,D,E,F,G,H,I]) :- row(A,B,C), row(D,E,F), row(G,H,I), nl.
row(A,B,C) :- maplist(sym, [A,B,C], L), format(' ~w | ~w | ~w~n', L).
sym(e, ' ') :- !.
sym(X, X).

place([e|T], 1, P, [P|T]).
place([H|T], N, P, [H|T1]) :- place(T, M, P, T1), N is M+1.

three([P,P,P,_,_,_,_,_,_], P).
three([_,_,_,P,P,P,_,_,_], P).
three([_,_,_,_,_,_,P,P,P], P).
three([P,_,_,P,_,_,P,_,_], P).
three([_,P,_,_,P,_,_,P,_], P).
three([_,_,P,_,_,P,_,_,P], P).
three([P,_,_,_,P,_,_,_,P], P).
three([_,_,P,_,P,_,P,_,_], P).

full(G) :- \+ member(e, G).

depth(9).

think(G, Best) :-
    depth(D),
    findall(V-N, (place(G, N, o, G1), value(G1, x, D, -10, 10, V)), Pairs),
    max_member(_-Best, Pairs).

value(G, _, _, _, _, 1) :- three(G, o), !.
value(G, _, _, _, _, 1) :- three(G, x), !.
value(G, _, _, _, _, 0) :- full(G), !.
value(_, _, 0, _, _, 0) :- !.
value(G, P, D, A, B, V) :-
    D1 is D-1,
    findall(G1, place(G, _, P, G1), Kids),
    ( P == o -> maxv(Kids, D1, A, B, V) ; minv(Kids, D1, A, B, V) ).

maxv([], _, A, _, A).
maxv([K|Ks], D, A, B, V) :-
    value(K, x, D, A, B, V1),
    A1 is max(A, V1),
    ( A1 >= B -> V = A1 ; maxv(Ks, D, A1, B, V) ).

minv([], _, _, B, B).
minv([K|Ks], D, A, B, V) :-
    value(K, o, D, A, B, V1),
    B1 is min(B, V1),
    ( B1 =< A -> V = B1 ; minv(Ks, D, A, B1, V) ).
