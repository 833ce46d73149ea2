% The part of library(lists) that takes lists apart and puts them together.
:- module(list_edits,
          [ append/2, clumped/2, delete/3, flatten/2, nextto/3, nth0/4, nth1/4, permutation/2,
            prefix/2, proper_length/2, select/4, selectchk/3, selectchk/4, subseq/3,
            transpose/2 ]).

append(Lists, Whole) :- must_be(list, Lists), append_each(Lists, Whole).

append_each([], []).
append_each([List|Lists], Whole) :- append(List, Rest, Whole), append_each(Lists, Rest).

prefix(Front, Whole) :- append(Front, _, Whole).

nextto(Left, Right, [Left, Right|_]).
nextto(Left, Right, [_|Rest]) :- nextto(Left, Right, Rest).

proper_length(List, Length) :- is_list(List), length(List, Found), Length = Found.

delete([], _, []).
delete([Item|Rest], Unwanted, Kept) :-
    (   Item \= Unwanted
    ->  Kept = [Item|More]
    ;   Kept = More
    ),
    delete(Rest, Unwanted, More).

selectchk(Item, List, Others) :- select(Item, List, Found), !, Others = Found.

select(Old, Olds, New, News) :- replace(Olds, News, Old, New).

replace([Old|Rest], [New|Rest], Old, New).
replace([Item|Olds], [Item|News], Old, New) :- replace(Olds, News, Old, New).

selectchk(Old, Olds, New, News) :- replace(Olds, News, Old, New), !.

nth0(Index, List, Item, Others) :- take(Index, 0, nonneg, List, Item, Others).

nth1(Index, List, Item, Others) :- take(Index, 1, positive_integer, List, Item, Others).

take(Index, Base, _, List, Item, Others) :-
    var(Index),
    !,
    take_any(List, Others, Base, Index, Item).
take(Index, Base, Type, List, Item, Others) :-
    (   integer(Index), Index >= Base
    ->  Skip is Index - Base,
        take_after(Skip, List, Item, Others)
    ;   type_error(Type, Index)
    ).

take_any([Item|Rest], Rest, Index, Index, Item).
take_any([Passed|Rest], [Passed|Others], Here, Index, Item) :-
    There is Here + 1,
    take_any(Rest, Others, There, Index, Item).

take_after(0, List, Item, Others) :- !, List = [Item|Others].
take_after(Skip, [Passed|Rest], Item, [Passed|Others]) :-
    Fewer is Skip - 1,
    take_after(Fewer, Rest, Item, Others).

permutation(List, Shuffled) :-
    '$must_be_partial_list'(List),
    '$must_be_partial_list'(Shuffled),
    (   is_list(List)
    ->  same_length(List, Shuffled)
    ;   same_length(Shuffled, List)
    ),
    arrange(Shuffled, List).

arrange([], []).
arrange([Item|Rest], Pool) :- select(Item, Pool, Left), arrange(Rest, Left).

subseq(List, Taken, Left) :- '$later'(subseq/3), split(List, Taken, Left).

split([], [], []).
split([Item|Rest], Taken, [Item|Left]) :- split(Rest, Taken, Left).
split([Item|Rest], [Item|Taken], Left) :- split(Rest, Taken, Left).

% This one belongs to library(clpfd), which SWI-Prolog does not load by itself.
transpose(Rows, Columns) :-
    (   '$imported'(clpfd, 'transpose/2')
    ->  must_be(list(list), Rows),
        ( Rows = [First|_] -> columns(First, Rows, Columns) ; Columns = [] )
    ;   throw(error(existence_error(procedure, transpose/2), transpose/2))
    ).

columns([], Rows, []) :- \+ memberchk([_|_], Rows).
columns([_|More], Rows, [Column|Columns]) :- heads(Rows, Column, Tails), columns(More, Tails, Columns).

heads([], [], []).
heads([[Head|Tail]|Rows], [Head|Heads], [Tail|Tails]) :- heads(Rows, Heads, Tails).

flatten(Nested, Flat) :- leaves(Nested, Leaves, []), Flat = Leaves.

leaves(Term, Leaves, Tail) :-
    (   Term == []
    ->  Leaves = Tail
    ;   nonvar(Term), Term = [First|Rest]
    ->  leaves(First, Leaves, Middle),
        leaves(Rest, Middle, Tail)
    ;   Leaves = [Term|Tail]
    ).

clumped([], []).
clumped([Item|Rest], [Item-Count|Runs]) :- run(Rest, Item, 1, Count, After), clumped(After, Runs).

run([Next|Rest], Item, Seen, Count, After) :-
    Next == Item,
    !,
    More is Seen + 1,
    run(Rest, Item, More, Count, After).
run(After, _, Count, Count, After).
