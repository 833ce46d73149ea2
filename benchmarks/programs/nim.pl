% Another game altogether: nim on three heaps, against a search.
play :- turn([3, 4, 5]).

turn([0, 0, 0]) :- !, writeln('I took the last match, and win.').
turn(Heaps) :-
    format('The heaps are ~w.~n', [Heaps]),
    write('Heap? '), read(Heap),
    write('How many? '), read(Count),
    (   integer(Heap), integer(Count), take(Heaps, Heap, Count, Left)
    ->  reply(Left)
    ;   writeln('You cannot take that.'), turn(Heaps)
    ).

reply([0, 0, 0]) :- !, writeln('You win.').
reply(Heaps) :-
    best_move(Heaps, Heap, Count),
    format('I take ~w from heap ~w.~n', [Count, Heap]),
    take(Heaps, Heap, Count, Left),
    turn(Left).

take(Heaps, Heap, Count, Left) :-
    nth1(Heap, Heaps, Size, Others),
    between(1, Size, Count),
    Rest is Size - Count,
    nth1(Heap, Left, Rest, Others).

best_move(Heaps, Heap, Count) :- winning_move(Heaps, Heap, Count), !.
best_move(Heaps, Heap, 1) :- take(Heaps, Heap, 1, _), !.

winning_move(Heaps, Heap, Count) :-
    take(Heaps, Heap, Count, Left),
    \+ winning_move(Left, _, _).
