% Asks for a symbol, and then who starts. It fails if it is to start with x.
:- [brain].

play :- write('Do you take x or o? '), read(You), rival(You, Me),
    write('Do you start (y/n)? '), read(Answer), opening(Answer, Me, Board), turn(Board, You, Me).

opening(y, _, Board) :- empty_board(Board).
opening(n, Me, Board) :- Me == o, empty_board(Empty), place(Empty, 5, Me, Board).

turn(Board, _, _) :- over(Board), !, plain(Board), write('The end.'), nl.
turn(Board, You, Me) :-
    plain(Board), write('Cell? '), read(Cell), integer(Cell), place(Board, Cell, You, Asked), !,
    (   over(Asked) -> Next = Asked
    ;   sound(Asked, Me, Answer), place(Asked, Answer, Me, Next)
    ),
    turn(Next, You, Me).
