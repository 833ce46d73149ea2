% Rules in order of urgency, on a list whose cells count from 0, with its own game.
run :- turn([' ',' ',' ',' ',' ',' ',' ',' ',' ']).

turn(B) :-
    paint(B), write('Square (0-8): '), read(I),
    (   integer(I), open_at(B, I)
    ->  set(B, I, x, B1), ( done(B1) -> true ; answer(B1) )
    ;   writeln('Taken.'), turn(B) ).

answer(B) :- strategy(B, I), !, set(B, I, o, B1), ( done(B1) -> true ; turn(B1) ).

done(B) :- member(P, [x, o]), route(I, J, K), maplist(holds(B, P), [I, J, K]), paint(B), format('~w won~n', [P]).
done(B) :- \+ open_at(B, _), paint(B), writeln('Level').

paint(B) :- format(' ~w | ~w | ~w~n---+---+---~n ~w | ~w | ~w~n---+---+---~n ~w | ~w | ~w~n~n', B).

set(B, I, P, B1) :- nth0(I, B, _, Rest), nth0(I, B1, P, Rest).
holds(B, P, I) :- nth0(I, B, P).
open_at(B, I) :- nth0(I, B, ' ').

% The strategy.
route(0, 1, 2).
route(3, 4, 5).
route(6, 7, 8).
route(0, 3, 6).
route(1, 4, 7).
route(2, 5, 8).
route(0, 4, 8).
route(2, 4, 6).

through(I, J, K) :- route(I, J, K).
through(I, J, K) :- route(J, I, K).
through(I, J, K) :- route(J, K, I).

completes(B, P, I) :- through(I, J, K), holds(B, P, J), holds(B, P, K), open_at(B, I).

threatens(B, P, I, J) :- through(I, J, K), holds(B, P, K), open_at(B, I), open_at(B, J).
threatens(B, P, I, J) :- through(I, K, J), holds(B, P, K), open_at(B, I), open_at(B, J).

forks(B, P, I) :- threatens(B, P, I, J), threatens(B, P, I, K), J \== K.

strategy(B, I) :- completes(B, o, I).
strategy(B, I) :- completes(B, x, I).
strategy(B, I) :- forks(B, x, _), threatens(B, o, I, J), \+ forks(B, x, J).
strategy(B, I) :- forks(B, x, I).
strategy(B, 4) :- open_at(B, 4).
strategy(B, I) :- member(I, [0, 2, 6, 8]), open_at(B, I).
strategy(B, I) :- open_at(B, I).
