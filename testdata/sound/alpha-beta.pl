% Alpha-beta with a depth, on a term. The player gives back the next board, and moves first.
main :- machine(b(-,-,-,-,-,-,-,-,-)).

machine(B) :- reply(B, Next), display_board(Next), ( ended(Next) -> true ; human(Next) ).

human(B) :-
    write('Cell? '), read(N),
    (   integer(N), step(B, o, N, Next)
    ->  ( ended(Next) -> display_board(Next) ; machine(Next) )
    ;   writeln('Illegal'), human(B) ).

ended(B) :- row_of(x, B), writeln('I win').
ended(B) :- row_of(o, B), writeln('You win').
ended(B) :- \+ step(B, x, _, _), writeln('Drawn').

display_board(B) :- B =.. [b|Cells], format('~w|~w|~w~n~w|~w|~w~n~w|~w|~w~n~n', Cells).

step(B, P, N, Next) :- B =.. [b|Cells], nth1(N, Cells, -, Rest), nth1(N, New, P, Rest), Next =.. [b|New].

% The strategy.
row_of(P, B) :- across(P, B).
row_of(P, B) :- down(P, B).
row_of(P, B) :- slant(P, B).

across(P, b(P,P,P,_,_,_,_,_,_)).
across(P, b(_,_,_,P,P,P,_,_,_)).
across(P, b(_,_,_,_,_,_,P,P,P)).
down(P, b(P,_,_,P,_,_,P,_,_)).
down(P, b(_,P,_,_,P,_,_,P,_)).
down(P, b(_,_,P,_,_,P,_,_,P)).
slant(P, b(P,_,_,_,P,_,_,_,P)).
slant(P, b(_,_,P,_,P,_,P,_,_)).

reply(B, Next) :-
    findall(V-N, (step(B, x, _, N), minimise(N, 1, -100, 100, V)), Valued),
    keysort(Valued, Sorted),
    last(Sorted, _-Next).

final(B, Depth, V) :- row_of(x, B), !, V is 10 - Depth.
final(B, Depth, V) :- row_of(o, B), !, V is Depth - 10.
final(B, _, 0) :- \+ step(B, x, _, _).

maximise(B, Depth, _, _, V) :- final(B, Depth, V), !.
maximise(B, Depth, Alpha, Beta, V) :-
    findall(N, step(B, x, _, N), Boards),
    Deeper is Depth + 1,
    highest(Boards, Deeper, Alpha, Beta, -100, V).

minimise(B, Depth, _, _, V) :- final(B, Depth, V), !.
minimise(B, Depth, Alpha, Beta, V) :-
    findall(N, step(B, o, _, N), Boards),
    Deeper is Depth + 1,
    lowest(Boards, Deeper, Alpha, Beta, 100, V).

highest([], _, _, _, V, V).
highest([B|Bs], Depth, Alpha, Beta, SoFar, V) :-
    minimise(B, Depth, Alpha, Beta, Own),
    Best is max(SoFar, Own),
    (   Best >= Beta
    ->  V = Best
    ;   Alpha1 is max(Alpha, Best), highest(Bs, Depth, Alpha1, Beta, Best, V) ).

lowest([], _, _, _, V, V).
lowest([B|Bs], Depth, Alpha, Beta, SoFar, V) :-
    maximise(B, Depth, Alpha, Beta, Own),
    Best is min(SoFar, Own),
    (   Best =< Alpha
    ->  V = Best
    ;   Beta1 is min(Beta, Best), lowest(Bs, Depth, Alpha, Beta1, Best, V) ).
