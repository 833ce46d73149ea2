% Sets as sorted lists without duplicates.
:- module(ordsets,
          [ is_ordset/1, list_to_ord_set/2, ord_add_element/3, ord_del_element/3, ord_disjoint/2,
            ord_empty/1, ord_insert/3, ord_intersect/2, ord_intersect/3, ord_intersection/2,
            ord_intersection/3, ord_intersection/4, ord_memberchk/2, ord_selectchk/3, ord_seteq/2,
            ord_subset/2, ord_subtract/3, ord_symdiff/3, ord_union/2, ord_union/3, ord_union/4 ]).

is_ordset(Set) :- is_list(Set), sort(Set, Sorted), Set == Sorted.

list_to_ord_set(List, Set) :- sort(List, Set).

ord_empty([]).

ord_seteq(Left, Right) :- Left == Right.

ord_memberchk(Item, Set) :- '$usual_list'(Set), holds(Set, Item).

holds([First|Rest], Item) :-
    ( Item @> First -> holds(Rest, Item) ; Item == First ).

% '$merge_sets'(Left, Right, OnlyLeft, Both, OnlyRight, Set) keeps the parts that are marked 1.
ord_union(Left, Right, Set) :- '$merge_sets'(Left, Right, 1, 1, 1, Set).
ord_intersection(Left, Right, Set) :- '$merge_sets'(Left, Right, 0, 1, 0, Set).
ord_subtract(Left, Right, Set) :- '$merge_sets'(Left, Right, 1, 0, 0, Set).
ord_symdiff(Left, Right, Set) :- '$merge_sets'(Left, Right, 1, 0, 1, Set).

ord_add_element(Set, Item, Larger) :- ord_union(Set, [Item], Larger).
ord_insert(Set, Item, Larger) :- '$extra'(ord_insert/3), ord_union(Set, [Item], Larger).
ord_del_element(Set, Item, Smaller) :- ord_subtract(Set, [Item], Smaller).

ord_selectchk(Item, _, _) :- var(Item), '$odd'(Item).
ord_selectchk(Item, Set, Smaller) :-
    (   is_list(Set)
    ->  ord_memberchk(Item, Set),
        ord_del_element(Set, Item, Smaller)
    ;   ord_add_element(Smaller, Item, Set),
        \+ ord_memberchk(Item, Smaller)
    ).

ord_subset(Part, Whole) :- ord_subtract(Part, Whole, []).
ord_disjoint(Left, Right) :- ord_intersection(Left, Right, []).
ord_intersect(Left, Right) :- ord_intersection(Left, Right, [_|_]).
ord_intersect(Left, Right, Set) :- ord_intersection(Left, Right, Set).

ord_union(Sets, Set) :- usual_lists(Sets), append(Sets, Items), sort(Items, Set).

ord_union(Left, Right, Set, New) :- ord_union(Left, Right, Set), ord_subtract(Right, Left, New).

ord_intersection(Sets, Set) :-
    usual_lists(Sets),
    Sets = [First|Others],
    foldl(system:ord_intersection, Others, First, Set).

usual_lists(Sets) :- '$usual_list'(Sets), forall(member(Set, Sets), '$usual_list'(Set)).

ord_intersection(Left, Right, Set, Others) :-
    ord_intersection(Left, Right, Set),
    ord_subtract(Right, Left, Others).
