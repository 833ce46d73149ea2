% Sets a seed, which Tactic ignores. That is harmless, as a proof covers every seed.
plan(win, R, C) :- set_random(seed(1)), me(M), two(M, R, C).
plan(block, R, C) :- opponent(M), two(M, R, C).
plan(good, R, C) :- member(R-C, [2-2,1-1,1-3,3-1,3-3]), cell(R, C, e).
plan(any, R, C) :- cell(R, C, e).
two(M, R, C) :- aligned(L), select(cell(R,C,e), L, [cell(_,_,M), cell(_,_,M)]).
