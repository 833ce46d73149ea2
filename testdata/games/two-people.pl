% A game for two people only.
:- [brain].

play :- empty_board(Board), turn(x, Board).

turn(Mark, Board) :-
    plain(Board),
    (   over(Board) -> true
    ;   format('~w to move: ', [Mark]), read(Cell), place(Board, Cell, Mark, Next),
        rival(Mark, Other), turn(Other, Next)
    ).
