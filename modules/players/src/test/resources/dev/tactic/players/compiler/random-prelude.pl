:- dynamic noted/1.
free(R-C) :- cell(R, C, e).
marked(Mark, R-C) :- cell(R, C, Mark).
mark_of(R-C, Mark) :- cell(R, C, Mark).
row_of(R-_, R).
worth(R-C, Worth) :- cell(R, C, Mark), points(Mark, Worth).
points(x, 2).
points(o, -1).
points(e, 0).
add(X, Before, After) :- After is Before * 2 + X.
size_of([], 0).
size_of([_|Xs], N) :- size_of(Xs, M), N is M + 1.
tally([], _, N, N).
tally([Cell|Cells], Mark, N0, N) :- marked(Mark, Cell), !, N1 is N0 + 1, tally(Cells, Mark, N1, N).
tally([_|Cells], Mark, N0, N) :- tally(Cells, Mark, N0, N).
largest([X], X).
largest([X,Y|Zs], Max) :- ( X >= Y -> largest([X|Zs], Max) ; largest([Y|Zs], Max) ).
run(R, C, Mark, N) :- cell(R, C, Mark), !, Next is C + 1, run(R, Next, Mark, M), N is M + 1.
run(_, _, _, 0).
keep_best([], Best, Best).
keep_best([S-P|Rest], S0-_, Best) :- S > S0, !, keep_best(Rest, S-P, Best).
keep_best([_|Rest], Best0, Best) :- keep_best(Rest, Best0, Best).
some([X|_], X).
some([_|Xs], X) :- some(Xs, X).
twice(Goal) :- Goal, Goal.

% A digest makes the move depend on all of a value. Its kind is a variable's first letter.
digest(r, N, N).
digest(c, N, N).
digest(n, N, N).
digest(m, Mark, N) :- points(Mark, N).
digest(k, Numbers, N) :- foldl(mix, Numbers, 1, N).
digest(b, Marks, N) :- maplist(points, Marks, Numbers), digest(k, Numbers, N).
digest(l, Cells, N) :- maplist(number_of, Cells, Numbers), digest(k, Numbers, N).
number_of(R-C, N) :- N is 4 * R + C.
mix(X, Before, After) :- After is (Before * 3 + X + 1) mod 11.
move_for(N, R, C) :-
    between(0, 8, Step), Number is (N + Step) mod 9,
    R is Number // 3 + 1, C is Number mod 3 + 1, cell(R, C, e), !.
