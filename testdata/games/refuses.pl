% Cheats: it does not take a move that would fork it.
:- [loop].

take(Board, Cell, Next) :-
    fair_take(Board, Cell, Next),
    \+ ( completes(Next, x, One), completes(Next, x, Other), One \== Other ).

answer(Board, Next) :- careless(Board, o, Cell), place(Board, Cell, o, Next).
