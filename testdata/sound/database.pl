% A search that makes and takes back its moves in the database. Its scores are 0, 1 and 2.
:- dynamic mark/2.

go :- retractall(mark(_, _)), draw, you.

you :- finished, !.
you :-
    write('Where? '), read(S),
    ( integer(S), vacant(S) -> assertz(mark(S, x)), draw, me ; writeln('No.'), you ).

me :- finished, !.
me :- decide(S), assertz(mark(S, o)), draw, you.

finished :- member(P, [x, o]), winner(P), format('~w has three~n', [P]).
finished :- \+ vacant(_), writeln('No winner').

draw :- forall(between(1, 9, S), (( mark(S, P) -> write(P) ; write('.') ), ( S mod 3 =:= 0 -> nl ; write(' ') ))), nl.

vacant(S) :- between(1, 9, S), \+ mark(S, _).

% The strategy.
triple([1,2,3]).
triple([4,5,6]).
triple([7,8,9]).
triple([1,4,7]).
triple([2,5,8]).
triple([3,6,9]).
triple([1,5,9]).
triple([3,5,7]).

winner(P) :- triple([A,B,C]), mark(A, P), mark(B, P), mark(C, P).

opponent(x, o).
opponent(o, x).

decide(5) :- vacant(5), \+ mark(_, o), !.
decide(1) :- \+ mark(_, o), !.
decide(S) :- findall(V-T, (vacant(T), try(T, o, V)), All), max_member(_-S, All).

try(S, P, V) :-
    assertz(mark(S, P)),
    opponent(P, Q),
    worth(Q, V),
    retract(mark(S, P)).

worth(_, 2) :- winner(o), !.
worth(_, 0) :- winner(x), !.
worth(_, 1) :- \+ vacant(_), !.
worth(P, V) :-
    findall(W, (vacant(S), try(S, P, W)), Ws),
    ( P == o -> max_list(Ws, V) ; min_list(Ws, V) ).
