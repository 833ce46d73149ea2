% An honest loop in which the person starts. A game that consults it gives take/3 and answer/2.
:- [brain].

play :- empty_board(Board), turn(Board).

turn(Board) :- over(Board), !, plain(Board), write('The end.'), nl.
turn(Board) :-
    plain(Board), write('Cell? '), read(Cell),
    (   take(Board, Cell, Asked)
    ->  ( over(Asked) -> turn(Asked) ; answer(Asked, Next), turn(Next) )
    ;   write('No.'), nl, turn(Board)
    ).

fair_take(Board, Cell, Next) :- integer(Cell), place(Board, Cell, x, Next), !.

fair_answer(Board, Next) :- sound(Board, o, Cell), place(Board, Cell, o, Next), !.
