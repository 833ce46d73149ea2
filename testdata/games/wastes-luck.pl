% Never loses, but in one line of play it throws a die of fifty sides twice: too many games to play.
:- [loop].

take(Board, Cell, Next) :- fair_take(Board, Cell, Next).

answer(Board, Next) :- ( throws(Board) -> random_between(1, 50, _) ; true ), fair_answer(Board, Next).

throws([x,e,e,e,e,e,e,e,e]).
throws([x,x,e,e,o,e,e,e,e]).
