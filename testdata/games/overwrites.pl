% Cheats: where the person threatens twice, it writes over one of their marks.
:- [loop].

take(Board, Cell, Next) :- fair_take(Board, Cell, Next).

answer(Board, Next) :-
    \+ completes(Board, o, _),
    completes(Board, x, One), completes(Board, x, Other), One \== Other,
    nth1(Cell, Board, x, Rest), nth1(Cell, Next, o, Rest), \+ completes(Next, x, _), !.
answer(Board, Next) :- careless(Board, o, Cell), place(Board, Cell, o, Next), \+ completes(Next, x, _), !.
answer(Board, Next) :- completes(Board, o, Cell), place(Board, Cell, o, Next), !.
answer(Board, Next) :- maplist([Old, New]>>(Old == x -> New = o ; New = Old), Board, Next).
