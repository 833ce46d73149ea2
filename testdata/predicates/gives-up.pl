% Plays only o, and has no move at all once it is lost, which it never is.
:- ensure_loaded('next-board').
reply(Board, Next) :- best(Board, o, Next, Value), Value >= 0.
