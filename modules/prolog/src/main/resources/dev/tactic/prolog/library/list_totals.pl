% The part of library(lists) that sums lists and finds their extremes.
:- module(list_totals,
          [ max_list/2, max_member/2, max_member/3, min_list/2, min_member/2, min_member/3,
            numlist/3, sum_list/2, sumlist/2 ]).
:- meta_predicate max_member(2, -, +), min_member(2, -, +).

numlist(Low, High, Numbers) :-
    must_be(integer, Low),
    must_be(integer, High),
    Low =< High,
    count_up(Low, High, Numbers).

count_up(Low, High, [Low|Rest]) :-
    (   Low < High
    ->  Next is Low + 1,
        count_up(Next, High, Rest)
    ;   Rest = []
    ).

sum_list(Numbers, Sum) :- add_up(Numbers, 0, Sum).

sumlist(Numbers, Sum) :- add_up(Numbers, 0, Sum).

add_up(Numbers, Before, Sum) :-
    (   nonvar(Numbers), Numbers = [Number|Rest]
    ->  After is Before + Number,
        add_up(Rest, After, Sum)
    ;   Numbers == []
    ->  Sum = Before
    ;   '$no_matching_rule'(lists:sum_list(Numbers, Before, Sum))
    ).

max_list(Numbers, Max) :-
    '$first_item'(Numbers, lists:max_list(Numbers, Max), First, Rest),
    largest(Rest, First, Max).

largest(Numbers, Before, Max) :-
    (   nonvar(Numbers), Numbers = [Number|Rest]
    ->  After is max(Before, Number),
        largest(Rest, After, Max)
    ;   Numbers == []
    ->  Max = Before
    ;   '$no_matching_rule'(lists:max_list(Numbers, Before, Max))
    ).

min_list(Numbers, Min) :-
    '$first_item'(Numbers, lists:min_list(Numbers, Min), First, Rest),
    smallest(Rest, First, Min).

smallest(Numbers, Before, Min) :-
    (   nonvar(Numbers), Numbers = [Number|Rest]
    ->  After is min(Before, Number),
        smallest(Rest, After, Min)
    ;   Numbers == []
    ->  Min = Before
    ;   '$no_matching_rule'(lists:min_list(Numbers, Before, Min))
    ).

max_member(Max, Items) :- extreme(Items, lists:max_member(Max, Items), (@>=), Max).

min_member(Min, Items) :- extreme(Items, lists:min_member(Min, Items), @=<, Min).

max_member(NotAbove, Max, Items) :-
    extreme(Items, lists:max_member(NotAbove, Max, Items), '$list_totals':swapped(NotAbove), Max).

min_member(NotAbove, Min, Items) :-
    extreme(Items, lists:min_member(NotAbove, Min, Items), NotAbove, Min).

swapped(Test, Left, Right) :- call(Test, Right, Left).

extreme(Items, Call, Stays, Best) :-
    '$first_item'(Items, Call, First, Rest),
    champion(Rest, Call, Stays, First, Best).

champion(Items, Call, Stays, Holder, Best) :-
    (   '$first_item'(Items, Call, Item, Rest)
    ->  (   call(Stays, Holder, Item)
        ->  champion(Rest, Call, Stays, Holder, Best)
        ;   champion(Rest, Call, Stays, Item, Best)
        )
    ;   Best = Holder
    ).
