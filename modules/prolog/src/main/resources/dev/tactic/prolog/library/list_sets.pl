% The part of library(lists) that treats unordered lists as sets.
:- module(list_sets, [ intersection/3, is_set/1, list_to_set/2, subset/2, subtract/3, union/3 ]).

is_set(List) :- is_list(List), sort(List, Distinct), same_length(List, Distinct).

list_to_set(List, Set) :- '$first_occurrences'(List, Set).

subset(Items, Pool) :-
    (   '$first_item'(Items, lists:subset(Items, Pool), Item, Rest)
    ->  memberchk(Item, Pool),
        subset(Rest, Pool)
    ;   true
    ).

subtract(Items, Unwanted, Kept) :-
    (   '$first_item'(Items, lists:subtract(Items, Unwanted, Kept), Item, Rest)
    ->  (   memberchk(Item, Unwanted)
        ->  Kept = More
        ;   Kept = [Item|More]
        ),
        subtract(Rest, Unwanted, More)
    ;   Kept = []
    ).

intersection(Items, Pool, Common) :-
    (   '$first_item'(Items, lists:intersection(Items, Pool, Common), Item, Rest)
    ->  (   memberchk(Item, Pool)
        ->  Common = [Item|More]
        ;   Common = More
        ),
        intersection(Rest, Pool, More)
    ;   Common = []
    ).

union(Items, Pool, All) :-
    (   '$first_item'(Items, lists:union(Items, Pool, All), Item, Rest)
    ->  (   memberchk(Item, Pool)
        ->  All = More
        ;   All = [Item|More]
        ),
        union(Rest, Pool, More)
    ;   All = Pool
    ).
