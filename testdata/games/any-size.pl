% Asks for the size. It takes the first free cell.
:- dynamic at/3.

play :- write('Size (3-5): '), read(Size), retractall(at(_, _, _)), turn(Size).

turn(Size) :-
    draw(Size), write('Row: '), read(Row), write('Column: '), read(Col),
    (   free(Size, Row, Col) -> assertz(at(Row, Col, x)), answer(Size)
    ;   turn(Size)
    ).

answer(Size) :- won(Size, x), !, draw(Size), write('You win.').
answer(Size) :-
    free(Size, Row, Col), !, assertz(at(Row, Col, o)),
    ( won(Size, o) -> draw(Size), write('I win.') ; turn(Size) ).
answer(Size) :- draw(Size).

free(Size, Row, Col) :- between(1, Size, Row), between(1, Size, Col), \+ at(Row, Col, _).

won(Size, Mark) :- between(1, Size, K), forall(between(1, Size, N), at(K, N, Mark)).
won(Size, Mark) :- between(1, Size, K), forall(between(1, Size, N), at(N, K, Mark)).
won(Size, Mark) :- forall(between(1, Size, N), at(N, N, Mark)).
won(Size, Mark) :- forall(between(1, Size, N), ( K is Size + 1 - N, at(N, K, Mark) )).

draw(Size) :-
    forall(between(1, Size, Row),
           ( forall(between(1, Size, Col), ( at(Row, Col, Mark) -> write(Mark) ; write('.') )), nl )).
