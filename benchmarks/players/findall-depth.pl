% Scores every move with findall/3 and sorts them. A quicker win scores more.
choose(Board, Me, Cell) :- ranked(Board, Me, 0, [_-Cell|_]).

ranked(Board, Me, Depth, Ranked) :-
    findall(Score-Cell, ( play(Board, Me, Cell, After), score(After, Me, Depth, Score) ), Pairs),
    sort(1, @>=, Pairs, Ranked).

score(Board, Me, Depth, Score) :- winner(Board, Me), !, Score is 10 - Depth.
score(Board, _, _, 0) :- \+ member(e, Board), !.
score(Board, Me, Depth, Score) :-
    opponent(Me, You), Deeper is Depth + 1,
    ranked(Board, You, Deeper, [Theirs-_|_]),
    Score is -Theirs.

play(Board, Mark, Cell, After) :-
    append(Before, [e|Behind], Board),
    append(Before, [Mark|Behind], After),
    length([_|Before], Cell).

winner([A, B, C, D, E, F, G, H, I], M) :-
    (   same(A, B, C, M) ; same(D, E, F, M) ; same(G, H, I, M) ; same(A, D, G, M)
    ;   same(B, E, H, M) ; same(C, F, I, M) ; same(A, E, I, M) ; same(C, E, G, M)
    ).

same(M, M, M, M).

opponent(x, o).
opponent(o, x).
