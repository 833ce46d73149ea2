% An empty cell is an unbound argument of board/9. A move binds it, and backtracking takes it back.
choose(Marks, Me, Cell) :-
    maplist(cell, Marks, Cells),
    Board =.. [board|Cells],
    best(Board, Me, _-Cell).

cell(Mark, Cell) :- ( Mark == e -> true ; Cell = Mark ).

best(Board, Me, Best) :-
    findall(Value-N, ( arg(N, Board, Cell), var(Cell), Cell = Me, value(Board, Me, Value) ), Moves),
    max_member(Best, Moves).

value(Board, Me, Value) :-
    (   complete(Board, Me) -> Value = 1
    ;   ground(Board) -> Value = 0
    ;   swap(Me, You), best(Board, You, Theirs-_), Value is -Theirs
    ).

complete(Board, Mark) :- row(A, B, C), owns(Board, A, Mark), owns(Board, B, Mark), owns(Board, C, Mark).

owns(Board, N, Mark) :- arg(N, Board, Cell), Cell == Mark.

row(1, 2, 3).  row(4, 5, 6).  row(7, 8, 9).  row(1, 4, 7).
row(2, 5, 8).  row(3, 6, 9).  row(1, 5, 9).  row(3, 5, 7).

swap(x, o).
swap(o, x).
