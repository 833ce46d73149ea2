% A sound search lies beneath the player, which spoils it by always opening its reply on a side.
:- ensure_loaded('next-board').
turn(Board, Mark, Next) :- include(==(b), Board, Blanks), length(Blanks, 8), member(Cell, [2, 4]),
    nth1(Cell, Board, b, Rest), nth1(Cell, Next, Mark, Rest), !.
turn(Board, Mark, Next) :- best(Board, Mark, Next, _).
