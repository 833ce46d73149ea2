% What a user of SWI-Prolog would write to prove a choose/3 player on 3x3, in both seats.
%
%   swipl -O verify-player.pl -- PLAYER.pl
%
% It asks once in each position, and prints how many there were. It fails if the player can lose.

:- module(verify_player, []).
:- initialization(main, main).
:- dynamic safe/2.

main(Files) :-
    load_files(user:Files, []),
    length(Empty, 9),
    maplist(=(e), Empty),
    holds(Empty, x, o),
    survives(Empty, o, x),
    aggregate_all(count, safe(_, _), Positions),
    format('positions=~d~n', [Positions]).

% The player is to move.
holds(Board, Me, You) :-
    term_hash(Board, Hash),
    (   ( safe(Hash, Board) ; \+ memberchk(e, Board) )
    ->  true
    ;   once(user:choose(Board, Me, Cell)),
        mark(Board, Cell, Me, After),
        ( wins(After, Me) -> true ; survives(After, Me, You) ),
        assertz(safe(Hash, Board))
    ).

% The opponent is to move.
survives(Board, Me, You) :-
    forall(mark(Board, _, You, After), ( \+ wins(After, You), holds(After, Me, You) )).

mark(Board, Cell, Mark, After) :- nth1(Cell, Board, e, Others), nth1(Cell, After, Mark, Others).

wins([A, B, C, D, E, F, G, H, I], M) :-
    memberchk(M-M-M, [A-B-C, D-E-F, G-H-I, A-D-G, B-E-H, C-F-I, A-E-I, C-E-G]).
