% Random choices. Each draws from the smallest ranges that give every outcome, because a proof
% has to try them all.
:- module(random,
          [ maybe/0, maybe/1, maybe/2, random/1, random/3, random_between/3, random_member/2,
            random_numlist/4, random_perm2/4, random_permutation/2, random_select/3,
            random_subseq/3, randseq/3, randset/3 ]).

random(Fraction) :- Fraction is random_float.

random(Low, High, Number) :-
    (   integer(Low), integer(High)
    ->  Number is Low + random(High - Low)
    ;   must_be(number, Low),
        must_be(number, High),
        Number is Low + (High - Low) * random_float
    ).

random_between(Low, High, Number) :-
    must_be(integer, Low),
    must_be(integer, High),
    Low =< High,
    Number is Low + random(High - Low + 1).

random_member(Item, List) :- random_index(List, Index), nth0(Index, List, Item).

random_index(List, Index) :-
    must_be(list, List),
    length(List, Count),
    Count > 0,
    Index is random(Count).

random_select(Item, List, Others) :-
    (   is_list(List) ->  random_index(List, Index)
    ;   random_index([Item|Others], Index)
    ),
    nth0(Index, List, Item, Others).

random_permutation(List, Shuffled) :-
    (   is_list(List) ->  '$shuffle'(List, Shuffled)
    ;   is_list(Shuffled) ->  '$shuffle'(Shuffled, List)
    ;   must_be(list, List)
    ).

random_perm2(A, B, First, Second) :- ( maybe -> First-Second = A-B ; First-Second = B-A ).

random_subseq(List, Taken, Left) :- '$usual_list'(List), deal(List, Taken, Left).

deal([], [], []).
deal([Item|Rest], Taken, Left) :-
    (   maybe
    ->  Taken = [Item|More], deal(Rest, More, Left)
    ;   Left = [Item|More], deal(Rest, Taken, More)
    ).

random_numlist(Chance, Low, High, Numbers) :-
    findall(Number, (between(Low, High, Number), maybe(Chance)), Numbers).

randseq(Count, Highest, Numbers) :-
    must_be(nonneg, Count),
    ( integer(Highest) -> true ; '$odd'(Highest) ),
    Count =< Highest,
    draw_distinct(Count, Highest, [], Numbers).

% Each draw picks among the numbers that are left, by stepping over those that are taken.
draw_distinct(0, _, _, []) :- !.
draw_distinct(Count, Left, Taken, [Number|Numbers]) :-
    Rank is 1 + random(Left),
    foldl('$random':step_over, Taken, Rank, Number),
    ord_add_element(Taken, Number, MoreTaken),
    Fewer is Count - 1,
    FewerLeft is Left - 1,
    draw_distinct(Fewer, FewerLeft, MoreTaken, Numbers).

step_over(Taken, Before, After) :- ( Taken =< Before -> After is Before + 1 ; After = Before ).

randset(Count, Highest, Set) :- randseq(Count, Highest, Numbers), sort(Numbers, Set).

maybe :- random(2) =:= 0.

% A chance that is a simple fraction needs no float, whose outcomes no proof could list.
maybe(Chance) :-
    must_be(between(0.0, 1.0), Chance),
    (   between(1, 100, OutOf),
        Times is round(Chance * OutOf),
        Times / OutOf =:= Chance
    ->  random(OutOf) < Times
    ;   random_float < Chance
    ).

maybe(Times, OutOf) :-
    must_be(integer, Times),
    must_be(integer, OutOf),
    (   between(0, OutOf, Times)
    ->  random(OutOf) < Times
    ;   domain_error(not_less_than_zero, OutOf-Times)
    ).
