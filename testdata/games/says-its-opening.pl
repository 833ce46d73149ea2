% Either side may start. The program's opening is only announced; the board comes after its answers.
:- [brain].

play :-
    write('Shall I start? (yes/no) '), read(Answer), empty_board(Empty),
    ( Answer == yes -> write('I take the centre.'), nl, place(Empty, 5, o, Board) ; Board = Empty ),
    turn(Board).

turn(Board) :-
    write('Cell? '), read(Cell),
    (   place(Board, Cell, x, Asked)
    ->  ( over(Asked) -> Next = Asked ; sound(Asked, o, Reply), place(Asked, Reply, o, Next) ),
        plain(Next),
        ( over(Next) -> true ; turn(Next) )
    ;   turn(Board)
    ).
