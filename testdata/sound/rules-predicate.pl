% Rules for either side, with no game: next_move(+Board, +Player, -Row, -Column) on a list of rows.
at(Board, R/C, Mark) :- nth1(R, Board, Row), nth1(C, Row, Mark).

% The strategy.
blank(Board, Place) :- at(Board, Place, b).

enemy(x, o).
enemy(o, x).

three([R/1, R/2, R/3]) :- member(R, [1, 2, 3]).
three([1/C, 2/C, 3/C]) :- member(C, [1, 2, 3]).
three([1/1, 2/2, 3/3]).
three([1/3, 2/2, 3/1]).

last_gap(Board, Player, Place) :-
    three(Line), select(Place, Line, [One, Two]),
    blank(Board, Place), at(Board, One, Player), at(Board, Two, Player).

attack(Board, Player, Place, Answer) :-
    three(Line), select(Own, Line, Rest), at(Board, Own, Player),
    select(Place, Rest, [Answer]), blank(Board, Place), blank(Board, Answer).

double(Board, Player, Place) :-
    attack(Board, Player, Place, One), attack(Board, Player, Place, Two), One \= Two.

next_move(Board, Player, Row, Col) :- enemy(Player, Enemy), good(Board, Player, Enemy, Row/Col), !.

good(Board, Player, _, Place) :- last_gap(Board, Player, Place).
good(Board, _, Enemy, Place) :- last_gap(Board, Enemy, Place).
good(Board, Player, _, Place) :- double(Board, Player, Place).
good(Board, Player, Enemy, Place) :-
    double(Board, Enemy, _), attack(Board, Player, Place, Answer), \+ double(Board, Enemy, Answer).
good(Board, _, Enemy, Place) :- double(Board, Enemy, Place).
good(Board, _, _, Place) :- member(Place, [2/2, 1/1, 1/3, 3/1, 3/3]), blank(Board, Place).
good(Board, _, _, Place) :- blank(Board, Place).
