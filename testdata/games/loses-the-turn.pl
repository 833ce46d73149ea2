% A bad move costs the person the turn, which is no way for the program to start.
% The first question differs from the later ones.
:- [brain].

go :- empty_board(Board), write('Type 1 to 9 to begin: '), read(Cell), round(Board, Cell).

round(Board, Cell) :-
    ( integer(Cell), place(Board, Cell, x, Asked) -> true ; Asked = Board ),
    ( over(Asked) -> Next = Asked ; careless(Asked, o, Reply), place(Asked, Reply, o, Next) ),
    plain(Next),
    ( three(Next, x) -> write('You win.') ; over(Next) -> true ; write('Next: '), read(Then), round(Next, Then) ).
