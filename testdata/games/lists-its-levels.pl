% The levels are written as a list, and only the worst is ever compared with the answer.
:- [brain].
:- assertz(levels([hasty, wary])).

play :- level(Level), empty_board(Board), person(Board, Level).

level(Level) :-
    levels(Levels), format('Choose among ~w: ', [Levels]), read(Answer),
    ( Answer == hasty -> write('As you wish.'), nl ; true ),
    ( member(Answer, Levels) -> Level = Answer ; level(Level) ).

person(Board, _) :- over(Board), !, plain(Board), write('The end.'), nl.
person(Board, Level) :-
    plain(Board), write('Cell? '), read(Cell),
    ( integer(Cell), place(Board, Cell, x, Next) -> computer(Next, Level) ; person(Board, Level) ).

computer(Board, Level) :- over(Board), !, person(Board, Level).
computer(Board, Level) :- pick(Level, Board, Cell), place(Board, Cell, o, Next), person(Next, Level).

pick(hasty, Board, Cell) :- once(nth1(Cell, Board, e)).
pick(Level, Board, Cell) :- Level \== hasty, sound(Board, o, Cell).
