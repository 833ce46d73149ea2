move(Board, Piece, Row, Col) :- win(Board, Piece, Row-Col).
move(Board, Piece, Row, Col) :- other(Piece, Them), win(Board, Piece, Row-Col).
move(Board, _, Row, Col) :-
    member(Row-Col, [2-2, 1-1, 1-3, 3-1, 3-3, 1-2, 2-1, 2-3, 3-2]),
    get(Board, Row, Col, -).

other(0, 1).
other(1, 0).

win(Board, Piece, Row-Col) :-
    line(Line),
    select(Row-Col, Line, [R1-C1, R2-C2]),
    get(Board, Row, Col, -),
    get(Board, R1, C1, Piece),
    get(Board, R2, C2, Piece).

line([Row-1, Row-2, Row-3]) :- between(1, 3, Row).
line([1-Col, 2-Col, 3-Col]) :- between(1, 3, Col).
line([1-1, 2-2, 3-3]).
line([1-3, 2-2, 3-1]).
