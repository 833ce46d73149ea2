% It has the name and the shape of the rows convention's entry, but its marks are x and o.
move(Rows, Me, Row, Col) :-
    append(Rows, Board), best(Board, Me, Cell), Row is (Cell - 1) // 3 + 1, Col is (Cell - 1) mod 3 + 1.

demo(Row, Col) :- move([[x,x,-],[-,o,-],[-,-,-]], o, Row, Col).

best(Board, Me, Cell) :- member(Mark, [Me, x, o]), put(Board, Mark, Cell, Next), three(Next, Mark), !.
best(Board, Me, Cell) :- member(Cell, [5, 1, 3, 7, 9, 2, 4, 6, 8]), put(Board, Me, Cell, _), !.

put(Board, Mark, Cell, Next) :- nth1(Cell, Board, -, Rest), nth1(Cell, Next, Mark, Rest).

three([M,M,M,_,_,_,_,_,_], M).  three([_,_,_,M,M,M,_,_,_], M).  three([_,_,_,_,_,_,M,M,M], M).
three([M,_,_,M,_,_,M,_,_], M).  three([_,M,_,_,M,_,_,M,_], M).  three([_,_,M,_,_,M,_,_,M], M).
three([M,_,_,_,M,_,_,_,M], M).  three([_,_,M,_,M,_,M,_,_], M).
