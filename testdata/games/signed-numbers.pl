% The whole board as one list of 1, -1 and 0, a term from 0 for a move, and a level as an argument.
% It always starts, and loops for ever once the game is over.
:- [brain].

run(Level) :- empty_board(Board), mine(Level, Board).

mine(Level, Board) :-
    pick(Level, Board, Cell), place(Board, Cell, x, Next),
    maplist(number_of, Next, Numbers), write(board = Numbers), nl,
    ( over(Next) -> idle ; yours(Level, Next) ).

yours(Level, Board) :-
    read(at(Row, Col)), Cell is 3 * Row + Col + 1, place(Board, Cell, o, Next),
    ( over(Next) -> idle ; mine(Level, Next) ).

pick(weak, Board, Cell) :- first_free(Board, Cell).
pick(strong, Board, Cell) :- sound(Board, x, Cell).

number_of(x, 1).  number_of(o, -1).  number_of(e, 0).

idle :- repeat, fail.
