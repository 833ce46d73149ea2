% Sorting by a program's own comparison.
:- module(sort, [ predsort/3 ]).
:- meta_predicate predsort(3, +, -).

% A top-down merge sort. Which of two equal items survives depends on the halves being these.
predsort(Compare, Items, Sorted) :-
    must_be(list, Items),
    length(Items, Count),
    sort_front(Count, Compare, Items, _, Result),
    !,
    Sorted = Result.

sort_front(0, _, Rest, Rest, []) :- !.
sort_front(1, _, [Item|Rest], Rest, [Item]) :- !.
sort_front(Count, Compare, Items, Rest, Sorted) :-
    Half is Count // 2,
    OtherHalf is Count - Half,
    sort_front(Half, Compare, Items, Middle, Lefts),
    sort_front(OtherHalf, Compare, Middle, Rest, Rights),
    merge_runs(Lefts, Rights, Compare, Sorted).

merge_runs([], Rights, _, Rights) :- !.
merge_runs(Lefts, [], _, Lefts) :- !.
merge_runs([Left|Lefts], [Right|Rights], Compare, [First|Merged]) :-
    call(Compare, Order, Left, Right),
    !,
    (   Order = (<) ->  First = Left, merge_runs(Lefts, [Right|Rights], Compare, Merged)
    ;   Order = (=) ->  First = Left, merge_runs(Lefts, Rights, Compare, Merged)
    ;   Order = (>) ->  First = Right, merge_runs([Left|Lefts], Rights, Compare, Merged)
    ).
