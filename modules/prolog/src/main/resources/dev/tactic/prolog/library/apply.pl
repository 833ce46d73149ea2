% Calling a goal on each item of a list. The workers take the list first, for indexing.
:- module(apply,
          [ convlist/3, exclude/3, foldl/4, foldl/5, foldl/6, foldl/7, include/3, maplist/2,
            maplist/3, maplist/4, maplist/5, maplist/6, maplist/7, partition/4, partition/5,
            scanl/4, scanl/5 ]).
:- meta_predicate
    convlist(2, +, -), exclude(1, +, -), include(1, +, -),
    foldl(3, +, +, -), foldl(4, +, +, +, -), foldl(5, +, +, +, +, -), foldl(6, +, +, +, +, +, -),
    maplist(1, ?), maplist(2, ?, ?), maplist(3, ?, ?, ?), maplist(4, ?, ?, ?, ?),
    maplist(5, ?, ?, ?, ?, ?), maplist(6, ?, ?, ?, ?, ?, ?),
    partition(1, +, -, -), partition(2, +, -, -, -), scanl(3, +, +, -), scanl(4, +, +, +, -).

maplist(Goal, As) :- map(As, Goal).
maplist(Goal, As, Bs) :- map(As, Bs, Goal).
maplist(Goal, As, Bs, Cs) :- map(As, Bs, Cs, Goal).
maplist(Goal, As, Bs, Cs, Ds) :- map(As, Bs, Cs, Ds, Goal).
maplist(Goal, As, Bs, Cs, Ds, Es) :- '$extra'(maplist/6), map(As, Bs, Cs, Ds, Es, Goal).
maplist(Goal, As, Bs, Cs, Ds, Es, Fs) :- '$extra'(maplist/7), map(As, Bs, Cs, Ds, Es, Fs, Goal).

map([], _).
map([A|As], Goal) :- call(Goal, A), map(As, Goal).

map([], [], _).
map([A|As], [B|Bs], Goal) :- call(Goal, A, B), map(As, Bs, Goal).

map([], [], [], _).
map([A|As], [B|Bs], [C|Cs], Goal) :- call(Goal, A, B, C), map(As, Bs, Cs, Goal).

map([], [], [], [], _).
map([A|As], [B|Bs], [C|Cs], [D|Ds], Goal) :- call(Goal, A, B, C, D), map(As, Bs, Cs, Ds, Goal).

map([], [], [], [], [], _).
map([A|As], [B|Bs], [C|Cs], [D|Ds], [E|Es], Goal) :-
    call(Goal, A, B, C, D, E),
    map(As, Bs, Cs, Ds, Es, Goal).

map([], [], [], [], [], [], _).
map([A|As], [B|Bs], [C|Cs], [D|Ds], [E|Es], [F|Fs], Goal) :-
    call(Goal, A, B, C, D, E, F),
    map(As, Bs, Cs, Ds, Es, Fs, Goal).

include(Test, Items, Passed) :- passing(Items, Test, Passed).

passing([], _, []).
passing([Item|Rest], Test, Passed) :-
    ( call(Test, Item) -> Passed = [Item|More] ; Passed = More ),
    passing(Rest, Test, More).

exclude(Test, Items, Failed) :- failing(Items, Test, Failed).

failing([], _, []).
failing([Item|Rest], Test, Failed) :-
    ( call(Test, Item) -> Failed = More ; Failed = [Item|More] ),
    failing(Rest, Test, More).

partition(Test, Items, Passed, Failed) :- split(Items, Test, Passed, Failed).

split([], _, [], []).
split([Item|Rest], Test, Passed, Failed) :-
    (   call(Test, Item)
    ->  Passed = [Item|More], split(Rest, Test, More, Failed)
    ;   Failed = [Item|More], split(Rest, Test, Passed, More)
    ).

partition(Rank, Items, Less, Equal, Greater) :- split(Items, Rank, Less, Equal, Greater).

split([], _, [], [], []).
split([Item|Rest], Rank, Less, Equal, Greater) :-
    call(Rank, Item, Order),
    (   Order = (<) ->  Less = [Item|More], split(Rest, Rank, More, Equal, Greater)
    ;   Order = (=) ->  Equal = [Item|More], split(Rest, Rank, Less, More, Greater)
    ;   Order = (>) ->  Greater = [Item|More], split(Rest, Rank, Less, Equal, More)
    ;   must_be(oneof([<, =, >]), Order)
    ).

convlist(Goal, Items, Results) :- convert(Items, Goal, Results).

convert([], _, []).
convert([Item|Rest], Goal, Results) :-
    ( call(Goal, Item, Result) -> Results = [Result|More] ; Results = More ),
    convert(Rest, Goal, More).

foldl(Goal, As, Start, End) :- fold(As, Goal, Start, End).
foldl(Goal, As, Bs, Start, End) :- fold(As, Bs, Goal, Start, End).
foldl(Goal, As, Bs, Cs, Start, End) :- fold(As, Bs, Cs, Goal, Start, End).
foldl(Goal, As, Bs, Cs, Ds, Start, End) :- fold(As, Bs, Cs, Ds, Goal, Start, End).

fold([], _, End, End).
fold([A|As], Goal, Now, End) :- call(Goal, A, Now, Next), fold(As, Goal, Next, End).

fold([], [], _, End, End).
fold([A|As], [B|Bs], Goal, Now, End) :- call(Goal, A, B, Now, Next), fold(As, Bs, Goal, Next, End).

fold([], [], [], _, End, End).
fold([A|As], [B|Bs], [C|Cs], Goal, Now, End) :-
    call(Goal, A, B, C, Now, Next),
    fold(As, Bs, Cs, Goal, Next, End).

fold([], [], [], [], _, End, End).
fold([A|As], [B|Bs], [C|Cs], [D|Ds], Goal, Now, End) :-
    call(Goal, A, B, C, D, Now, Next),
    fold(As, Bs, Cs, Ds, Goal, Next, End).

scanl(Goal, As, Start, [Start|Steps]) :- scan(As, Goal, Start, Steps).
scanl(Goal, As, Bs, Start, [Start|Steps]) :- scan(As, Bs, Goal, Start, Steps).

scan([], _, _, []).
scan([A|As], Goal, Now, [Next|Steps]) :- call(Goal, A, Now, Next), scan(As, Goal, Next, Steps).

scan([], [], _, _, []).
scan([A|As], [B|Bs], Goal, Now, [Next|Steps]) :-
    call(Goal, A, B, Now, Next),
    scan(As, Bs, Goal, Next, Steps).
