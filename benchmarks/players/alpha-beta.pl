% Negamax with alpha-beta pruning, by recursion over a list of free cells.
choose(Board, Me, Cell) :- free_cells(Board, Cells), search(Cells, Board, Me, -2, 2, none, Cell, _).

search([], _, _, Alpha, _, Best, Best, Alpha).
search([Cell|Cells], Board, Me, Alpha, Beta, SoFar, Best, Value) :-
    place(Cell, Board, Me, After),
    outcome(After, Me, Alpha, Beta, Worth),
    (   Worth >= Beta -> Best = Cell, Value = Worth
    ;   Worth > Alpha -> search(Cells, Board, Me, Worth, Beta, Cell, Best, Value)
    ;   search(Cells, Board, Me, Alpha, Beta, SoFar, Best, Value)
    ).

outcome(Board, Me, _, _, 1) :- has_line(Board, Me), !.
outcome(Board, Me, Alpha, Beta, Worth) :-
    free_cells(Board, Cells),
    (   Cells == []
    ->  Worth = 0
    ;   other(Me, You), Low is -Beta, High is -Alpha,
        search(Cells, Board, You, Low, High, none, _, Theirs),
        Worth is -Theirs
    ).

free_cells(Board, Cells) :- findall(Cell, nth1(Cell, Board, e), Cells).

place(1, [_|Rest], Mark, [Mark|Rest]) :- !.
place(N, [First|Rest], Mark, [First|After]) :- M is N - 1, place(M, Rest, Mark, After).

has_line(Board, Mark) :-
    member([A, B, C], [[1,2,3], [4,5,6], [7,8,9], [1,4,7], [2,5,8], [3,6,9], [1,5,9], [3,5,7]]),
    nth1(A, Board, Mark), nth1(B, Board, Mark), nth1(C, Board, Mark).

other(x, o).
other(o, x).
