% Two games with loops of their own. One can be beaten, and nothing says which is meant.
:- [brain].

old :- empty_board(Board), old(Board).
old(Board) :-
    plain(Board),
    ( over(Board) -> true ; read(Cell), step(careless, Board, Cell, Next), old(Next) ).

new :- empty_board(Board), new(Board).
new(Board) :-
    plain(Board),
    ( over(Board) -> true ; read(Cell), step(sound, Board, Cell, Next), new(Next) ).

step(Strategy, Board, Cell, Next) :-
    place(Board, Cell, x, Asked),
    ( over(Asked) -> Next = Asked ; call(Strategy, Asked, o, Reply), place(Asked, Reply, o, Next) ).
