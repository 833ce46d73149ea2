% Fails whenever it could win, after the words that it prints in every turn.
:- [brain].

play :- empty_board(Board), turn(Board).

turn(Board) :- over(Board), !, write('The end.'), nl.
turn(Board) :-
    write('Cell? '), read(Cell), integer(Cell), place(Board, Cell, x, Asked), !, plain(Asked),
    (   over(Asked) -> Next = Asked
    ;   write('Thinking...'), nl, \+ completes(Asked, o, _),
        sound(Asked, o, Answer), place(Asked, Answer, o, Next), plain(Next)
    ),
    turn(Next).
