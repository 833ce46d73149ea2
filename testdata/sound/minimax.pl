% A plain minimax on a flat list, with its own game. The computer is o.
play :- Board = [n,n,n,n,n,n,n,n,n], show(Board), person(Board).

person(Board) :- over(Board), !.
person(Board) :-
    write('Your move: '), read(Cell),
    (   integer(Cell), nth1(Cell, Board, n)
    ->  put(Cell, Board, x, Next), show(Next), computer(Next)
    ;   writeln('Not that one.'), person(Board) ).

computer(Board) :- over(Board), !.
computer(Board) :- best_move(Board, Cell), put(Cell, Board, o, Next), show(Next), person(Next).

over(Board) :- wins(Board, Who), Who \== n, format('~w wins~n', [Who]).
over(Board) :- \+ memberchk(n, Board), writeln('A draw').

show(Board) :- format('~w ~w ~w~n~w ~w ~w~n~w ~w ~w~n~n', Board).

put(Cell, Board, Mark, Next) :- nth1(Cell, Board, _, Rest), nth1(Cell, Next, Mark, Rest).

% The strategy.
line(1, 2, 3).
line(4, 5, 6).
line(7, 8, 9).
line(1, 4, 7).
line(2, 5, 8).
line(3, 6, 9).
line(1, 5, 9).
line(3, 5, 7).

wins(Board, Mark) :- line(A, B, C), nth1(A, Board, Mark), nth1(B, Board, Mark), nth1(C, Board, Mark).

moves(Board, Cells) :- findall(Cell, nth1(Cell, Board, n), Cells).

other(x, o).
other(o, x).

best_move(Board, Cell) :-
    moves(Board, Cells),
    findall(Score-C, (member(C, Cells), put(C, Board, o, Next), minimax(Next, x, Score)), Scored),
    max_member(_-Cell, Scored).

minimax(Board, _, 10) :- wins(Board, o), !.
minimax(Board, _, -10) :- wins(Board, x), !.
minimax(Board, _, 0) :- moves(Board, []), !.
minimax(Board, Turn, Score) :-
    moves(Board, Cells),
    other(Turn, Then),
    findall(S, (member(C, Cells), put(C, Board, Turn, Next), minimax(Next, Then, S)), Scores),
    pick(Turn, Scores, Score).

pick(o, Scores, Score) :- max_list(Scores, Score).
pick(x, Scores, Score) :- min_list(Scores, Score).
