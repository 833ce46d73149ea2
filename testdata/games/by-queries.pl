% No loop: new_game sets the board up, and each move is a query such as put(2, 3).
:- [brain].
:- dynamic now/1.

new_game :- retractall(now(_)), empty_board(Board), assertz(now(Board)).

put(Row, Col) :-
    now(Board), Cell is 3 * Row + Col - 3, place(Board, Cell, x, Asked),
    ( over(Asked) -> Next = Asked ; sound(Asked, o, Reply), place(Asked, Reply, o, Next) ),
    retractall(now(_)), assertz(now(Next)), plain(Next).
