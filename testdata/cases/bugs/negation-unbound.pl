% In lines 5 and 6 the negation runs while S is unbound.
:- dynamic x/1, o/1.
three(A,B,C) :- member(L,[[1,2,3],[4,5,6],[7,8,9],[1,4,7],[2,5,8],[3,6,9],[1,5,9],[3,5,7]]), permutation(L,[A,B,C]).
taken(S) :- x(S) ; o(S).
move(S) :- \+ taken(S), three(S,A,B), x(A), x(B).
move(S) :- \+ taken(S), three(S,A,B), o(A), o(B).
move(S) :- member(S,[5,1,3,7,9,2,4,6,8]), \+ taken(S).
