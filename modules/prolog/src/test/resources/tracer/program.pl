% The program whose ports are recorded in ports.txt. Each case/1 is a goal to trace.
case(backtracks(_)).
case(cuts(_)).
case(cuts_in_branch(_)).
case(local_cut(_)).
case(negates(_)).
case(branches(_)).
case(conditions(_)).
case(no_else(_)).
case(soft(_)).
case(catches(_)).
case(rethrows(_)).
case(redoes_catch(_)).
case(unknown).
case(bad_argument).
case(collects(_)).
case(sorts(_)).
case(all_pass).
case(meta(_)).
case(library(_)).
case(deep_redo(_)).
case(count([a, b], _)).
case(join(_, _, [1])).
case(indexed).
case(changes(_)).
case(greeting([hello, you], [])).
case(move([x, e, o], _)).

p(1). p(2). p(3).
q(2). q(3).

backtracks(X) :- p(X), q(X), X > 2.

cuts(X) :- p(X), !, q(X).
cuts(9).

cuts_in_branch(X) :- p(X), ( X > 1, ! ; X = 1 ).
cuts_in_branch(9).

local_cut(X) :- ( p(X), !, X > 1 -> true ; X = 0 ), \+ ( p(Y), !, Y > 1 ).
local_cut(9).

negates(X) :- p(X), \+ q(X), \+ \+ p(X).

branches(X) :- ( X = 1 ; X = 2 ; X = 3 ), q(X).

conditions(X) :- ( q(1) -> X = 1 ; 1 > 2 -> X = 3 ; p(X), X > 1 -> q(X) ; X = 0 ).

no_else(X) :- ( q(1) -> X = 1 ).
no_else(X) :- ( q(X) -> true ).

soft(X) :- ( q(X) *-> true ; X = 0 ), ( q(1) *-> fail ; true ).

catches(X) :- catch(throws(_), oops(X), q(2)).
throws(X) :- p(X), raise(X).
raise(X) :- throw(oops(X)).

rethrows(X) :- catch(lets_pass(X), oops(Y), raise(f(Y))).
lets_pass(X) :- catch(throws(X), other, true).

redoes_catch(X) :- catch(p(X), _, true), X > 2.

unknown :- p(X), missing(X).

bad_argument :- p(X), _ is X + a.

collects(L) :- findall(X, p(X), L).

sorts(L) :- setof(X, q(X), L).

all_pass :- forall(q(X), p(X)), forall(p(X), q(X)).

meta(X) :- once(p(X)), call(q, X).
meta(X) :- G = q(X), G, fail.
meta(X) :- between(1, 2, X), not(q(X)), ignore(q(X)).

library(X) :- member(X, [1, 2, 3]), q(X), length(L, 1), append(L, [X], _).

deep_redo(X) :- middle(X), X > 2.
middle(X) :- p(X), small(X).
small(X) :- X > 5.
small(X) :- X < 5.

count([], 0).
count([_|T], N) :- count(T, M), N is M + 1.

join([], L, L).
join([H|T], L, [H|R]) :- join(T, L, R).

indexed :- other(0, _), other(_, 0), line(1, 4, _), line(_, 5, _), fail.
other(0, 1). other(1, 0).
line(1, 2, 3). line(4, 5, 6). line(7, 8, 9). line(1, 4, 7). line(2, 5, 8). line(1, 5, 9).

:- dynamic seen/1.
changes(X) :- p(X), note(X), seen(2).
note(X) :- seen(X), !.
note(X) :- assertz(seen(X)).

greeting --> word, word.
word([_|Rest], Rest).

move(Board, Cell) :- wins(Board, Cell), !.
move(Board, Cell) :- nth1(Cell, Board, e), !.
wins([x, x, e], 3).
wins([e, x, x], 1).
