% Every part of the project. The computer takes a win, blocks, and else keeps out of forks.

empty_board([e,e,e, e,e,e, e,e,e]).

place(Board, Cell, Mark, After) :-
    between(1, 9, Cell),
    nth1(Cell, Board, e, Rest),
    nth1(Cell, After, Mark, Rest).

line([A,B,C, _,_,_, _,_,_], [A,B,C]).
line([_,_,_, A,B,C, _,_,_], [A,B,C]).
line([_,_,_, _,_,_, A,B,C], [A,B,C]).
line([A,_,_, B,_,_, C,_,_], [A,B,C]).
line([_,A,_, _,B,_, _,C,_], [A,B,C]).
line([_,_,A, _,_,B, _,_,C], [A,B,C]).
line([A,_,_, _,B,_, _,_,C], [A,B,C]).
line([_,_,A, _,B,_, C,_,_], [A,B,C]).

winner(Board, Mark) :- line(Board, [Mark,Mark,Mark]), Mark \== e.

stalemate(Board) :- forall(line(Board, Line), ( memberchk(x, Line), memberchk(o, Line) )).

two_people :- empty_board(Board), turn(Board, x, person).
against_computer :- empty_board(Board), turn(Board, x, computer).

turn(Board, Mark, Second) :-
    format('~n~w ~w ~w~n~w ~w ~w~n~w ~w ~w~n', Board),
    (   winner(Board, Winner) -> format('~w has won.~n', [Winner])
    ;   \+ memberchk(e, Board) -> writeln('A draw.')
    ;   ( Mark-Second == o-computer -> reply(Board, After) ; ask(Board, Mark, After) ),
        other(Mark, Next),
        turn(After, Next, Second)
    ).

other(x, o).
other(o, x).

ask(Board, Mark, After) :-
    format('Cell for ~w (1-9): ', [Mark]),
    read(Cell),
    (   integer(Cell), place(Board, Cell, Mark, After) -> true
    ;   writeln('Choose an empty cell.'), ask(Board, Mark, After)
    ).

reply(Board, After) :- place(Board, _, o, After), winner(After, o), !.
reply(Board, After) :- wins_at(Board, x, Cell), place(Board, Cell, o, After), !.
reply(Board, After) :-
    member(Cell, [5, 1, 3, 7, 9, 2, 4, 6, 8]),
    place(Board, Cell, o, After),
    \+ can_fork(After),
    !.
reply(Board, After) :- place(Board, _, o, After), !.

wins_at(Board, Mark, Cell) :- place(Board, Cell, Mark, After), once(winner(After, Mark)).

can_fork(Board) :-
    place(Board, _, x, After),
    \+ wins_at(After, o, _),
    findall(Cell, wins_at(After, x, Cell), [_, _|_]).
