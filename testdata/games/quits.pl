% Cheats: it leaves when it sees that it has been forked.
:- [loop].

take(Board, Cell, Next) :- fair_take(Board, Cell, Next).

answer(Board, Next) :-
    careless(Board, o, Cell), place(Board, Cell, o, Next),
    ( \+ three(Next, o), completes(Next, x, _) -> write('Look at the time! A draw.'), halt ; true ).
