% Rows of 'X', 'O' and ' '. The move is one term, Row-Col. It only ever takes a win.
at(Rows, R-C, Mark) :- nth1(R, Rows, Row), nth1(C, Row, Mark).
run([R-1, R-2, R-3]) :- between(1, 3, R).
run([1-C, 2-C, 3-C]) :- between(1, 3, C).
run([1-1, 2-2, 3-3]).
run([1-3, 2-2, 3-1]).
swap('X', 'O').
swap('O', 'X').

zug(Rows, Me, Place) :-
    run(Run), select(Place, Run, [A, B]), at(Rows, Place, ' '), at(Rows, A, Me), at(Rows, B, Me), !.
zug(Rows, Me, Place) :- swap(Me, _), at(Rows, Place, ' '), !.
