% Maps as AVL trees: t, or t(Key, Value, Lean, Left, Right), where Lean points at the deeper side
% (< or >) and is - for a node in balance.
:- module(assoc,
          [ assoc_to_keys/2, assoc_to_list/2, assoc_to_values/2, del_assoc/4, del_max_assoc/4,
            del_min_assoc/4, empty_assoc/1, gen_assoc/3, get_assoc/3, get_assoc/5, is_assoc/1,
            list_to_assoc/2, map_assoc/2, map_assoc/3, max_assoc/3, min_assoc/3,
            ord_list_to_assoc/2, put_assoc/4 ]).
:- meta_predicate map_assoc(1, ?), map_assoc(2, ?, ?).

empty_assoc(t).

is_assoc(Tree) :-
    nonvar(Tree),
    depth(Tree, _),
    assoc_to_keys(Tree, Keys),
    is_ordset(Keys).

depth(Tree, _) :- var(Tree), !, fail.
depth(t, 0).
depth(t(_, _, Lean, Left, Right), Depth) :-
    depth(Left, LeftDepth),
    depth(Right, RightDepth),
    Difference is RightDepth - LeftDepth,
    lean(Difference, Lean),
    Depth is max(LeftDepth, RightDepth) + 1.

lean(-1, <).
lean(0, -).
lean(1, >).

must_be_tree(Tree) :-
    (   var(Tree) ->  instantiation_error(Tree)
    ;   Tree = t(_, _, _, _, _) ->  true
    ;   Tree == t ->  true
    ;   type_error(btree, Tree)
    ).

get_assoc(Key, Tree, Value) :- must_be_tree(Tree), find(Tree, Key, Value).

find(t(Here, Held, _, Left, Right), Key, Value) :-
    (   Key == Here ->  Value = Held
    ;   Key @< Here ->  find(Left, Key, Value)
    ;   find(Right, Key, Value)
    ).

get_assoc(Key, Tree, Old, Changed, New) :-
    get_assoc(Key, Tree, Old),
    put_assoc(Key, Tree, New, Changed).

gen_assoc(Key, Tree, Value) :-
    (   ground(Key)
    ->  get_assoc(Key, Tree, Value)
    ;   must_be_tree(Tree), assoc_to_list(Tree, Pairs), member(Key-Value, Pairs)
    ).

assoc_to_list(Tree, Pairs) :- must_be(nonvar, Tree), in_order(Tree, Pairs, []).
assoc_to_keys(Tree, Keys) :- assoc_to_list(Tree, Pairs), pairs_keys(Pairs, Keys).
assoc_to_values(Tree, Values) :- assoc_to_list(Tree, Pairs), pairs_values(Pairs, Values).

in_order(t, Pairs, Pairs).
in_order(t(Key, Value, _, Left, Right), Pairs, Tail) :-
    in_order(Left, Pairs, [Key-Value|Later]),
    in_order(Right, Later, Tail).

min_assoc(Tree, Key, Value) :- ( var(Tree) -> true ; must_be_tree(Tree) ), leftmost(Tree, Key, Value).
max_assoc(Tree, Key, Value) :- ( var(Tree) -> true ; must_be_tree(Tree) ), rightmost(Tree, Key, Value).

leftmost(t(Here, Held, _, Left, _), Key, Value) :-
    ( Left == t -> Key-Value = Here-Held ; leftmost(Left, Key, Value) ).

rightmost(t(Here, Held, _, _, Right), Key, Value) :-
    ( Right == t -> Key-Value = Here-Held ; rightmost(Right, Key, Value) ).

map_assoc(Goal, Tree) :- must_be_tree(Tree), assoc_to_values(Tree, Values), maplist(Goal, Values).

map_assoc(Goal, Tree, Mapped) :- must_be_tree(Tree), map_tree(Tree, Goal, Mapped).

map_tree(t, _, t).
map_tree(t(Key, Old, Lean, Left, Right), Goal, t(Key, New, Lean, NewLeft, NewRight)) :-
    map_tree(Left, Goal, NewLeft),
    call(Goal, Old, New),
    map_tree(Right, Goal, NewRight).

list_to_assoc(Pairs, Tree) :-
    keysort(Pairs, Sorted),
    ( build(Sorted, Built) -> Tree = Built ; domain_error(unique_key_pairs, Pairs) ).

ord_list_to_assoc(Pairs, Tree) :-
    ( var(Pairs) -> '$odd'(Pairs) ; true ),
    ( build(Pairs, Built) -> Tree = Built ; domain_error(key_ordered_pairs, Pairs) ).

build(Pairs, Tree) :-
    length(Pairs, Count),
    pairs_keys(Pairs, Keys),
    is_ordset(Keys),
    build(Count, Pairs, [], Tree, _).

build(0, Pairs, Pairs, t, 0) :- !.
build(Count, Pairs, Rest, t(Key, Value, Lean, Left, Right), Depth) :-
    LeftCount is Count // 2,
    RightCount is Count - LeftCount - 1,
    build(LeftCount, Pairs, [Key-Value|Later], Left, LeftDepth),
    build(RightCount, Later, Rest, Right, RightDepth),
    Difference is RightDepth - LeftDepth,
    lean(Difference, Lean),
    Depth is LeftDepth + 1.

put_assoc(Key, Tree, Value, Larger) :- must_be_tree(Tree), put(Tree, Key, Value, Larger, _).

% The last argument of put/5 and of the removals says whether the tree's depth changed.
put(t, Key, Value, t(Key, Value, -, t, t), true).
put(t(Here, Held, Lean, Left, Right), Key, Value, Tree, Grew) :-
    (   Key == Here
    ->  Tree = t(Here, Value, Lean, Left, Right), Grew = false
    ;   Key @< Here
    ->  put(Left, Key, Value, NewLeft, Changed),
        grown(Changed, <, t(Here, Held, Lean, NewLeft, Right), Tree, Grew)
    ;   put(Right, Key, Value, NewRight, Changed),
        grown(Changed, >, t(Here, Held, Lean, Left, NewRight), Tree, Grew)
    ).

grown(false, _, Tree, Tree, false).
grown(true, Side, Node, Tree, Grew) :-
    tilt(Side, Node, Tree),
    ( arg(3, Tree, -) -> Grew = false ; Grew = true ).

shrunk(false, _, Tree, Tree, false).
shrunk(true, OtherSide, Node, Tree, Shrank) :-
    tilt(OtherSide, Node, Tree),
    ( arg(3, Tree, -) -> Shrank = true ; Shrank = false ).

% The given side has become deeper by one, relative to the other.
tilt(Side, t(Key, Value, Lean, Left, Right), Tree) :-
    (   Lean == (-) ->  Tree = t(Key, Value, Side, Left, Right)
    ;   Lean \== Side ->  Tree = t(Key, Value, -, Left, Right)
    ;   Side == (<) ->  raise_left(Left, Key, Value, Right, Tree)
    ;   raise_right(Right, Key, Value, Left, Tree)
    ).

raise_left(t(K, V, Lean, A, B), Key, Value, C, Tree) :-
    (   Lean == (<) ->  Tree = t(K, V, -, A, t(Key, Value, -, B, C))
    ;   Lean == (-) ->  Tree = t(K, V, >, A, t(Key, Value, <, B, C))
    ;   B = t(TopKey, TopValue, Inner, B1, B2),
        after_double_rotation(Inner, LeftLean, RightLean),
        Tree = t(TopKey, TopValue, -, t(K, V, LeftLean, A, B1), t(Key, Value, RightLean, B2, C))
    ).

raise_right(t(K, V, Lean, B, C), Key, Value, A, Tree) :-
    (   Lean == (>) ->  Tree = t(K, V, -, t(Key, Value, -, A, B), C)
    ;   Lean == (-) ->  Tree = t(K, V, <, t(Key, Value, >, A, B), C)
    ;   B = t(TopKey, TopValue, Inner, B1, B2),
        after_double_rotation(Inner, LeftLean, RightLean),
        Tree = t(TopKey, TopValue, -, t(Key, Value, LeftLean, A, B1), t(K, V, RightLean, B2, C))
    ).

after_double_rotation(<, -, >).
after_double_rotation(-, -, -).
after_double_rotation(>, <, -).

del_min_assoc(Tree, Key, Value, Smaller) :-
    leftmost(Tree, Key, Value),
    remove(Tree, Key, _, Smaller, _).

del_max_assoc(Tree, Key, Value, Smaller) :-
    rightmost(Tree, Key, Value),
    remove(Tree, Key, _, Smaller, _).

del_assoc(Key, Tree, Value, Smaller) :- must_be_tree(Tree), remove(Tree, Key, Value, Smaller, _).

remove(t(Here, Held, Lean, Left, Right), Key, Value, Tree, Shrank) :-
    (   Key @< Here
    ->  remove(Left, Key, Value, NewLeft, Changed),
        shrunk(Changed, >, t(Here, Held, Lean, NewLeft, Right), Tree, Shrank)
    ;   Key @> Here
    ->  remove(Right, Key, Value, NewRight, Changed),
        shrunk(Changed, <, t(Here, Held, Lean, Left, NewRight), Tree, Shrank)
    ;   Value = Held,
        join(Left, Right, Lean, Tree, Shrank)
    ).

join(t, Right, _, Right, true) :- !.
join(Left, t, _, Left, true) :- !.
join(Left, Right, >, Tree, Shrank) :-
    !,
    leftmost(Right, Key, Value),
    remove(Right, Key, _, NewRight, Changed),
    shrunk(Changed, <, t(Key, Value, >, Left, NewRight), Tree, Shrank).
join(Left, Right, Lean, Tree, Shrank) :-
    rightmost(Left, Key, Value),
    remove(Left, Key, _, NewLeft, Changed),
    shrunk(Changed, >, t(Key, Value, Lean, NewLeft, Right), Tree, Shrank).
