% A keypad's order, one key a move, colours, a cleared screen, and a key beside the board.
:- [brain].

main :- empty_board(Board), round(Board).

round(Board) :-
    shell(clear), paint(Board),
    (   over(Board) -> true
    ;   get_single_char(Code), Key is Code - 0'0, nth1(Cell, [7,8,9,4,5,6,1,2,3], Key),
        place(Board, Cell, o, Asked)
    ->  ( over(Asked) -> Next = Asked ; sound(Asked, x, Reply), place(Asked, Reply, x, Next) ),
        round(Next)
    ;   round(Board)
    ).

paint(Board) :-
    maplist(ink, Board, Inks),
    format('│~w│~w│~w│   7 8 9~n│~w│~w│~w│   4 5 6~n│~w│~w│~w│   1 2 3~n', Inks).

ink(x, '\e[31m✗\e[0m').
ink(o, '\e[1;34m●\e[0m').
ink(e, ' ').
