% Loses, in a game whose moves rest on the order of unbound variables.
choose(Board, _, Cell) :- findall(_-I, nth1(I, Board, e), Moves), msort(Moves, [_-Cell|_]).
