% A position is the list of moves so far, so no two orders of play give the same term.
choose(Board, Me, Cell) :-
    findall(Mark-N, ( nth1(N, Board, Mark), Mark \== e ), History),
    options(History, Me, Options),
    max_member(_-Cell, Options).

options(History, Me, Options) :-
    findall(Value-N,
            ( between(1, 9, N), \+ memberchk(_-N, History), rate([Me-N|History], Value) ),
            Options).

rate([Me-N|Earlier], 1) :- through(N, A, B), memberchk(Me-A, Earlier), memberchk(Me-B, Earlier), !.
rate(History, 0) :- length(History, 9), !.
rate([Me-N|Earlier], Value) :-
    enemy(Me, You),
    options([Me-N|Earlier], You, Options),
    max_member(Theirs-_, Options),
    Value is -Theirs.

through(N, A, B) :- run(Cells), select(N, Cells, [A, B]).

run([1, 2, 3]).  run([4, 5, 6]).  run([7, 8, 9]).  run([1, 4, 7]).
run([2, 5, 8]).  run([3, 6, 9]).  run([1, 5, 9]).  run([3, 5, 7]).

enemy(x, o).
enemy(o, x).
