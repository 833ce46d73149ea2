% Cheats: it blocks both threats of a fork in one turn.
:- [loop].

take(Board, Cell, Next) :- fair_take(Board, Cell, Next).

answer(Board, Next) :-
    careless(Board, o, Cell), place(Board, Cell, o, Once),
    ( \+ three(Once, o), completes(Once, x, Other) -> place(Once, Other, o, Next) ; Next = Once ).
