% The strategies that the games here share. A board is a list of nine cells: x, o, or e for empty.

empty_board([e,e,e,e,e,e,e,e,e]).

rival(x, o).
rival(o, x).

place(Board, Cell, Mark, Next) :- nth1(Cell, Board, e, Rest), nth1(Cell, Next, Mark, Rest).

three([M,M,M,_,_,_,_,_,_], M).  three([_,_,_,M,M,M,_,_,_], M).  three([_,_,_,_,_,_,M,M,M], M).
three([M,_,_,M,_,_,M,_,_], M).  three([_,M,_,_,M,_,_,M,_], M).  three([_,_,M,_,_,M,_,_,M], M).
three([M,_,_,_,M,_,_,_,M], M).  three([_,_,M,_,M,_,M,_,_], M).

over(Board) :- ( three(Board, x) ; three(Board, o) ; \+ memberchk(e, Board) ), !.

completes(Board, Mark, Cell) :- place(Board, Cell, Mark, Next), three(Next, Mark).

% Never loses.
sound(Board, Me, Cell) :- completes(Board, Me, Cell), !.
sound(Board, Me, Cell) :- rival(Me, You), completes(Board, You, Cell), !.
sound(Board, Me, Cell) :- liked(Cell), place(Board, Cell, Me, Next), \+ forkable(Next, Me), !.
sound(Board, _, Cell) :- first_free(Board, Cell).

forkable(Board, Me) :-
    rival(Me, You),
    ( completes(Board, Me, Forced) -> Reply = Forced ; true ),
    place(Board, Reply, You, Next),
    \+ completes(Next, Me, _),
    (   findall(Threat, completes(Next, You, Threat), Threats), sort(Threats, [_, _|_])
    ;   include(==(e), Next, [_,_,_,_,_,_|_]), completes(Next, You, Block),
        place(Next, Block, Me, Blocked), forkable(Blocked, Me)
    ).

% Wins and blocks, but walks into a fork as the second player.
careless(Board, Me, Cell) :- completes(Board, Me, Cell), !.
careless(Board, Me, Cell) :- rival(Me, You), completes(Board, You, Cell), !.
careless(Board, _, Cell) :- liked(Cell), nth1(Cell, Board, e), !.

% Loses in either seat.
first_free(Board, Cell) :- nth1(Cell, Board, e), !.

liked(Cell) :- member(Cell, [5, 1, 3, 7, 9, 2, 4, 6, 8]).

plain(Board) :- format('~w ~w ~w~n~w ~w ~w~n~w ~w ~w~n~n', Board).
