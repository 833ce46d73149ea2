% Loses, in a game that never meets the one clause which sorts unbound variables.
choose([x,e,e,e,e,e,e,e,o], _, 2) :- msort([_, _], _), !.
choose(Board, _, Cell) :- nth1(Cell, Board, e).
