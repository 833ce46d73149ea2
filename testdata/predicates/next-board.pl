% Returns the next board, and writes b for a blank. successor/3 only lists the moves.
line(1,2,3). line(4,5,6). line(7,8,9). line(1,4,7). line(2,5,8). line(3,6,9). line(1,5,9). line(3,5,7).
other(x, o).
other(o, x).
successor(Board, Mark, Next) :- nth1(Cell, Board, b, Rest), nth1(Cell, Next, Mark, Rest).
won(Board, Mark) :- line(A, B, C), nth1(A, Board, Mark), nth1(B, Board, Mark), nth1(C, Board, Mark).

best(Board, Mark, Next, Value) :-
    findall(V-N, (successor(Board, Mark, N), value(N, Mark, V)), Pairs),
    max_member(Value-Next, Pairs).

value(Board, Mark, 1) :- won(Board, Mark), !.
value(Board, _, 0) :- \+ memberchk(b, Board), !.
value(Board, Mark, Value) :- other(Mark, Other), best(Board, Other, _, Theirs), Value is -Theirs.
