% Line 31 lacks free(S), so it picks a square that is taken.
:- dynamic at/2.
main :- retractall(at(_,_)), show, human.

human :- write('Square? '), read(S), legal(S), !, assertz(at(S,x)), after(x).
human :- write('Try again'), nl, human.
robot :- pick(S), !, assertz(at(S,o)), show, after(o).

after(P) :- won(P), !, show, write(P), write(' has won'), nl.
after(_) :- \+ free(_), !, show, write('Tie'), nl.
after(x) :- robot.
after(o) :- human.

legal(S) :- integer(S), free(S).
free(S) :- between(1,9,S), \+ at(S,_).
show :- forall(between(1,9,S), (cell(S), (S mod 3 =:= 0 -> nl ; true))), nl.
cell(S) :- at(S,P), !, write(P), write(' ').
cell(_) :- write('_ ').

trio(1,2,3).
trio(4,5,6).
trio(7,8,9).
trio(1,4,7).
trio(2,5,8).
trio(3,6,9).
trio(1,5,9).
trio(3,5,7).
any(A,B,C) :- trio(X,Y,Z), permutation([X,Y,Z],[A,B,C]).
won(P) :- trio(A,B,C), at(A,P), at(B,P), at(C,P).

finish(P,S) :- any(S,A,B), at(A,P), at(B,P).
threat(P,S,T) :- any(S,T,A), at(A,P), free(S), free(T).
double(P,S) :- threat(P,S,T1), threat(P,S,T2), T1 \= T2.

pick(S) :- finish(o,S).
pick(S) :- finish(x,S).
pick(S) :- double(o,S).
pick(S) :- double(x,_), threat(o,S,T), \+ double(x,T).
pick(S) :- double(x,S).
pick(5) :- free(5).
pick(S) :- member(S,[1,3,7,9]), free(S).
pick(S) :- free(S).
