% A project that was left half done: it has no computer player yet, and place/4 has a fault.

empty_board([e,e,e, e,e,e, e,e,e]).

place(Board, Cell, Mark, After) :-
    between(1, 9, Cell),
    nth1(Cell, Board, _, Rest),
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

two_people :- empty_board(Board), turn(Board, x).

turn(Board, Mark) :-
    format('~n~w ~w ~w~n~w ~w ~w~n~w ~w ~w~n', Board),
    (   winner(Board, Winner) -> format('~w has won.~n', [Winner])
    ;   \+ memberchk(e, Board) -> writeln('A draw.')
    ;   ask(Board, Mark, After),
        other(Mark, Next),
        turn(After, Next)
    ).

other(x, o).
other(o, x).

ask(Board, Mark, After) :-
    format('Cell for ~w (1-9): ', [Mark]),
    read(Cell),
    (   integer(Cell), place(Board, Cell, Mark, After) -> true
    ;   writeln('Choose an empty cell.'), ask(Board, Mark, After)
    ).
