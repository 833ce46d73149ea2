% My own solution.

move(B, P, Row, Col) :-
    win(B, P, Row-Col).
move(B, P, Row, Col) :-
    other(P, Q), win(B, Q, Row-Col).
move(B, _, Row, Col) :-
    member(Row-Col, [2-2, 1-1, 1-3, 3-1, 3-3, 1-2, 2-1, 2-3, 3-2]),
    get(B, Row, Col, -).

other(0, 1).
other(1, 0).

win(B, P, Row-Col) :-
    line(Line),
    select(Row-Col, Line, [R1-C1, R2-C2]),
    get(B, Row, Col, -),
    get(B, R1, C1, P),
    get(B, R2, C2, P).

line([Row-1, Row-2, Row-3]) :-
    between(1, 3, Row).
line([1-Col, 2-Col, 3-Col]) :-
    between(1, 3, Col).
line([1-1, 2-2, 3-3]).
line([1-3, 2-2, 3-1]).
