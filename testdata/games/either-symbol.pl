% Always searches for o, so it loses where the person picks that symbol.
:- [brain].

play :- write('Do you take x or o? '), read(You), rival(You, Me), empty_board(Board), turn(Board, You, Me).

turn(Board, _, _) :- over(Board), !, plain(Board), write('The end.'), nl.
turn(Board, You, Me) :-
    plain(Board), write('Cell? '), read(Cell), integer(Cell), place(Board, Cell, You, Asked), !,
    (   over(Asked) -> Next = Asked
    ;   sound(Asked, o, Answer), place(Asked, Answer, Me, Next)
    ),
    turn(Next, You, Me).
