% Tosses many coins, and then draws cells until one is free, so it cannot do without luck.
play :- turn([e,e,e,e,e,e,e,e,e]).
turn(B) :-
    format('~w ~w ~w~n~w ~w ~w~n~w ~w ~w~n~n', B),
    (   won(B, o) -> writeln('I win.')
    ;   write('Cell? '), read(Cell), put(B, Cell, x, Asked),
        (   won(Asked, x) -> writeln('You win.')
        ;   \+ memberchk(e, Asked) -> writeln('A draw.')
        ;   reply(Asked, Next), turn(Next)
        )
    ).

reply(B, Next) :-
    forall(between(1, 1100, _), ignore(maybe)),
    repeat, random_between(1, 9, Cell), put(B, Cell, o, Next), !.

put(B, Cell, Mark, Next) :- nth1(Cell, B, e, Rest), nth1(Cell, Next, Mark, Rest).
won(B, M) :-
    member([I,J,K], [[1,2,3],[4,5,6],[7,8,9],[1,4,7],[2,5,8],[3,6,9],[1,5,9],[3,5,7]]),
    nth1(I, B, M), nth1(J, B, M), nth1(K, B, M), !.
