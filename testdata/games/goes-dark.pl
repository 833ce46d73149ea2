% Never loses, but stops drawing the board halfway through the game.
:- [brain].

go :- empty_board(Board), turn(Board).

turn(Board) :- over(Board), !.
turn(Board) :-
    ( include(==(e), Board, [_,_,_,_|_]) -> plain(Board) ; write('From memory now.'), nl ),
    write('Cell? '), read(Cell), place(Board, Cell, x, Asked),
    ( over(Asked) -> true ; sound(Asked, o, Reply), place(Asked, Reply, o, Next), turn(Next) ).
