% It offers to start, but its opening has a slip that makes the game fail.
:- [brain].

play :- write('Do you start? (y/n) '), read(Answer), empty_board(Board), begin(Answer, Board).

begin(y, Board) :- turn(Board).
begin(n, Board) :- place(Board, 10, o, Next), turn(Next).

turn(Board) :-
    plain(Board),
    (   over(Board) -> true
    ;   read(Cell), place(Board, Cell, x, Asked),
        ( over(Asked) -> Next = Asked ; sound(Asked, o, Own), place(Asked, Own, o, Next) ),
        turn(Next)
    ).
