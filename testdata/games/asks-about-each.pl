% One read asks who plays each mark. An empty cell is drawn with two signs.
:- [brain].

play :- kind(x, First), kind(o, Second), empty_board(Board), turn(Board, x, First, Second).

kind(Mark, Kind) :- format('~w: person/computer? ', [Mark]), read(Kind), member(Kind, [person, computer]), !.
kind(Mark, Kind) :- kind(Mark, Kind).

turn(Board, _, _, _) :- over(Board), !, show(Board), write('The end.'), nl.
turn(Board, Mark, Kind, Other) :-
    show(Board), next(Kind, Board, Mark, Next), rival(Mark, Rival), turn(Next, Rival, Other, Kind).

next(computer, Board, Mark, Next) :- sound(Board, Mark, Cell), place(Board, Cell, Mark, Next).
next(person, Board, Mark, Next) :-
    write('Cell? '), read(Cell),
    ( integer(Cell), place(Board, Cell, Mark, Next) -> true ; next(person, Board, Mark, Next) ).

show(Board) :- maplist([Cell, Text]>>( Cell == e -> Text = '--' ; Text = Cell ), Board, Texts), plain(Texts).
