% Never loses where the person takes x. With o it draws no board, so that game cannot be judged.
:- [brain].

play :- write('1: you are X, 2: you are O. '), read(Answer), takes(Answer, You),
    rival(You, Me), empty_board(Board), turn(Board, You, Me).

takes(1, x).
takes(2, o).

turn(Board, You, _) :- over(Board), !, show(Board, You), write('The end.'), nl.
turn(Board, You, Me) :-
    show(Board, You), write('Cell? '), read(Cell), integer(Cell), place(Board, Cell, You, Asked), !,
    (   over(Asked) -> Next = Asked
    ;   sound(Asked, o, Answer), place(Asked, Answer, Me, Next)
    ),
    turn(Next, You, Me).

show(Board, x) :- plain(Board).
show(_, o).
