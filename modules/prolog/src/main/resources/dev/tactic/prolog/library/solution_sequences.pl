% Limiting, skipping and ordering the solutions of a goal.
:- module(solution_sequences,
          [ call_nth/2, distinct/1, distinct/2, findnsols/4, findnsols/5, group_by/4, limit/2,
            offset/2, order_by/2 ]).
:- meta_predicate
    call_nth(0, ?), distinct(0), distinct(?, 0), findnsols(+, ?, 0, -), findnsols(+, ?, 0, -, ?),
    group_by(?, ?, 0, -), limit(+, 0), offset(+, 0), order_by(+, 0).

numbered(Goal, Number) :-
    duplicate_term(box(0), Box),
    call(Goal),
    Box = box(Before),
    Now is Before + 1,
    nb_setarg(1, Box, Now),
    Number = Now.

call_nth(Goal, Nth) :- var(Nth), !, numbered(Goal, Nth).
call_nth(Goal, Nth) :-
    must_be(integer, Nth),
    ( Nth > 0 -> once(numbered(Goal, Nth)) ; domain_error(not_less_than_one, Nth) ).

limit(Count, Goal) :- Count == infinite, !, call(Goal).
limit(Count, Goal) :- Count > 0, numbered(Goal, Number), ( Number =:= Count -> ! ; true ).

offset(Count, Goal) :-
    ( Count >= 0 -> true ; domain_error(not_less_than_zero, Count) ),
    numbered(Goal, Number),
    Number > Count.

distinct(Goal) :- distinct(Goal, Goal).

distinct(Witness, Goal) :-
    duplicate_term(box([]), Box),
    call(Goal),
    Box = box(Seen),
    \+ ( member(Earlier, Seen), Earlier =@= Witness ),
    '$keep'(Box, Witness).

order_by(Orders, Goal) :-
    must_be(list, Orders),
    ( Orders == [] -> domain_error(non_empty_list, Orders) ; true ),
    term_variables(Goal, Variables),
    findall(Orders-Variables, Goal, Rows),
    length(Orders, Count),
    sort_rows(Count, Orders, Rows, Sorted),
    member(_-Variables, Sorted).

% Stable sorts, from the least significant key to the most.
sort_rows(0, _, Rows, Rows) :- !.
sort_rows(Index, Orders, Rows, Sorted) :-
    nth1(Index, Orders, Order),
    (   var(Order) ->  instantiation_error(Order)
    ;   Order = asc(_) ->  Direction = (@=<)
    ;   Order = desc(_) ->  Direction = (@>=)
    ;   domain_error(order_specifier, Order)
    ),
    map_list_to_pairs('$solution_sequences':row_key(Index), Rows, Keyed),
    sort(1, Direction, Keyed, SortedPairs),
    pairs_values(SortedPairs, Partly),
    Earlier is Index - 1,
    sort_rows(Earlier, Orders, Partly, Sorted).

row_key(Index, Keys-_, Key) :- nth1(Index, Keys, Key).

group_by(By, Template, Goal, Bag) :-
    term_variables(By-Template, Kept),
    term_variables(Kept-Goal, All),
    append(Kept, Hidden, All),
    strip_module(Goal, Module, Plain),
    bagof(Template, Hidden^(Module:Plain), Bag).

findnsols(Count, Template, Goal, Found) :- findnsols(Count, Template, Goal, Found, []).

findnsols(Count, Template, Goal, Found, Tail) :-
    must_be(nonneg, Count),
    copy_term(Template-Goal, Item-Search),
    duplicate_term(box([])-batches(none), Box-Batches),
    (   Count > 0,
        numbered(Search, Number),
        '$keep'(Box, Item),
        Number mod Count =:= 0,
        nb_setarg(1, Batches, some)
    ;   Batches-Box == batches(some)-box([])
    ->  '$caveat'('findnsols gives a last, empty batch, which SWI-Prolog may leave out')
    ;   true
    ),
    Box = box(Newest),
    nb_setarg(1, Box, []),
    reverse(Newest, Batch),
    append(Batch, Tail, Found).
