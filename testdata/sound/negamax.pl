% Negamax on a list of rows. The game calls the recursive predicate itself, and takes a row and a column.
start :- loop([[0,0,0],[0,0,0],[0,0,0]], 1).

loop(Grid, _) :- member(Side, [1, 2]), won(Grid, Side), !, print_grid(Grid), format('Player ~w has won~n', [Side]).
loop(Grid, _) :- filled(Grid), !, print_grid(Grid), writeln('Nobody has won').
loop(Grid, 1) :-
    print_grid(Grid), write('Row: '), read(Row), write('Column: '), read(Col),
    (   integer(Row), integer(Col), mark(Grid, Row-Col, 1, Next)
    ->  loop(Next, 2)
    ;   writeln('Try again'), loop(Grid, 1) ).
loop(Grid, 2) :- negamax(Grid, 2, Move, _), mark(Grid, Move, 2, Next), !, loop(Next, 1).

print_grid(Grid) :- forall(member(Row, Grid), (maplist(symbol, Row, Shown), format('|~w|~w|~w|~n', Shown))), nl.
symbol(0, ' ').
symbol(1, 'X').
symbol(2, 'O').

mark(Grid, Row-Col, Side, Next) :-
    nth1(Row, Grid, Cells, Rows), nth1(Col, Cells, 0, Others),
    nth1(Col, Marked, Side, Others), nth1(Row, Next, Marked, Rows).

% The strategy.
won([[S,S,S],_,_], S).
won([_,[S,S,S],_], S).
won([_,_,[S,S,S]], S).
won([[S,_,_],[S,_,_],[S,_,_]], S).
won([[_,S,_],[_,S,_],[_,S,_]], S).
won([[_,_,S],[_,_,S],[_,_,S]], S).
won([[S,_,_],[_,S,_],[_,_,S]], S).
won([[_,_,S],[_,S,_],[S,_,_]], S).

filled(Grid) :- \+ (member(Row, Grid), member(0, Row)).

rival(1, 2).
rival(2, 1).

negamax(Grid, Side, none, -1) :- rival(Side, Rival), won(Grid, Rival), !.
negamax(Grid, _, none, 0) :- filled(Grid), !.
negamax(Grid, Side, Move, Value) :-
    findall(M-Next, mark(Grid, M, Side, Next), Options),
    best(Options, Side, none, -2, Move, Value).

best([], _, Move, Value, Move, Value).
best([M-Next|Options], Side, Move0, Value0, Move, Value) :-
    rival(Side, Rival),
    negamax(Next, Rival, _, Reply),
    V is -Reply,
    (   V > Value0
    ->  best(Options, Side, M, V, Move, Value)
    ;   best(Options, Side, Move0, Value0, Move, Value) ).
