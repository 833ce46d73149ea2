% Library predicates as the rule compiler unfolds them, where its Java built-ins do not apply.
%
% "Head means Body" is a clause. Its goals are the library's, whatever a program defines; a goal
% that is passed in as an argument is the program's. Wherever these clauses finish, they must give
% the engine's solutions in the engine's order. A needs_... goal hands any other case to the engine.

:- op(1200, xfx, means).

ignore(Goal) means ( Goal -> true ; true ).

% Lists

member(X, [X|_]) means true.
member(X, [_|Xs]) means member(X, Xs).

memberchk(X, Xs) means needs_list(Xs), member(X, Xs), !.

append([], Ys, Ys) means true.
append([X|Xs], Ys, [X|Zs]) means append(Xs, Ys, Zs).

select(X, [X|Xs], Xs) means true.
select(X, [Y|Xs], [Y|Ys]) means select(X, Xs, Ys).

selectchk(X, Xs, Rest) means needs_list(Xs), select(X, Xs, Others), !, Rest = Others.

last(Xs, Last) means needs_list(Xs), reverse(Xs, [Last|_]).

nextto(X, Y, [X,Y|_]) means true.
nextto(X, Y, [_|Zs]) means nextto(X, Y, Zs).

delete(Xs, X, Rest) means needs_list(Xs), needs_ground(Xs-X), library_filter(exclude, Xs, [X], Rest).
subtract(Xs, Ys, Rest) means needs_ground(Xs-Ys), library_filter(exclude, Xs, Ys, Rest).
intersection(Xs, Ys, Both) means needs_ground(Xs-Ys), library_filter(include, Xs, Ys, Both).
subset(Xs, Ys) means needs_ground(Xs-Ys), subtract(Xs, Ys, []).
union(Xs, Ys, All) means subtract(Xs, Ys, Extra), append(Extra, Ys, All).

library_filter(Which, Xs, Ys, Result) means
    needs_list(Xs), needs_list(Ys),
    library_goal(memberchk(X, Ys), Among),
    ( Which == include -> include([X]>>Among, Xs, Kept) ; exclude([X]>>Among, Xs, Kept) ),
    Result = Kept.

max_member(Max, Xs) means needs_list(Xs), sort(0, @>=, Xs, [First|_]), Max = First.
min_member(Min, Xs) means needs_list(Xs), sort(0, @=<, Xs, [First|_]), Min = First.

list_to_ord_set(Xs, Set) means sort(Xs, Set).

% Applying a goal

maplist(_, []) means true.
maplist(Goal, [X|Xs]) means call(Goal, X), maplist(Goal, Xs).

maplist(_, [], []) means true.
maplist(Goal, [X|Xs], [Y|Ys]) means call(Goal, X, Y), maplist(Goal, Xs, Ys).

maplist(_, [], [], []) means true.
maplist(Goal, [X|Xs], [Y|Ys], [Z|Zs]) means call(Goal, X, Y, Z), maplist(Goal, Xs, Ys, Zs).

maplist(_, [], [], [], []) means true.
maplist(Goal, [W|Ws], [X|Xs], [Y|Ys], [Z|Zs]) means
    call(Goal, W, X, Y, Z), maplist(Goal, Ws, Xs, Ys, Zs).

include(_, [], []) means true.
include(Goal, [X|Xs], Kept) means
    ( call(Goal, X) -> Kept = [X|Rest] ; Kept = Rest ),
    include(Goal, Xs, Rest).

exclude(_, [], []) means true.
exclude(Goal, [X|Xs], Kept) means
    ( call(Goal, X) -> Kept = Rest ; Kept = [X|Rest] ),
    exclude(Goal, Xs, Rest).

partition(Goal, Xs, In, Out) means
    needs_list(Xs), needs_ground(Goal-Xs),
    include(Goal, Xs, Kept), exclude(Goal, Xs, Left),
    In-Out = Kept-Left.

% Skipping an absent entry keeps one accumulator where matching [X|Xs] would make many.
foldl(Goal, List, Start, End) means
    first_entry(List, Present, X, Xs), !,
    ( Present =:= 1 -> call(Goal, X, Start, Next) ; Next = Start ),
    foldl(Goal, Xs, Next, End).
foldl(_, [], End, End) means true.
foldl(Goal, [X|Xs], Start, End) means call(Goal, X, Start, Next), foldl(Goal, Xs, Next, End).

foldl(_, [], [], End, End) means true.
foldl(Goal, [X|Xs], [Y|Ys], Start, End) means
    call(Goal, X, Y, Start, Next), foldl(Goal, Xs, Ys, Next, End).

% All solutions

bagof(Template, Quantified, Bag) means
    free_variables(Template, Quantified, Free, Goal),
    needs_partial_list(Bag),
    (   Free == []
    ->  findall(Template, Goal, Items), Items \= []
    ;   findall(Free-Template, Goal, Pairs), group(Pairs, Free, Items)
    ),
    Bag = Items.

setof(Template, Quantified, Set) means
    free_variables(Template, Quantified, Free, Goal),
    needs_partial_list(Set),
    (   Free == []
    ->  findall_distinct(Template, Goal, Items), Items \= []
    ;   findall_distinct(Free-Template, Goal, Pairs), group(Pairs, Free, Items)
    ),
    sort(Items, Set).

group(Pairs, Free, Items) means
    needs_ground(Pairs),
    pairs_keys(Pairs, Keys), sort(Keys, Distinct), member(Free, Distinct),
    library_goal(member(Free-Item, Pairs), InGroup),
    findall(Item, InGroup, Items).

aggregate_all(Kind, Goal, Result) means
    (   var(Kind) -> needs_engine(aggregate_all)
    ;   Kind == count -> findall(x, Goal, Xs), length(Xs, Count), Result = Count
    ;   Kind = sum(X) -> values(X, Goal, Xs), sum_list(Xs, Result)
    ;   Kind = max(X) -> values(X, Goal, Xs), Xs \= [], max_list(Xs, Result)
    ;   Kind = min(X) -> values(X, Goal, Xs), Xs \= [], min_list(Xs, Result)
    ;   Kind = max(X, W) -> best(@>=, X, W, Goal, Value, Witness), Result = max(Value, Witness)
    ;   Kind = min(X, W) -> best(@=<, X, W, Goal, Value, Witness), Result = min(Value, Witness)
    ;   Kind = bag(X) -> findall(X, Goal, Result)
    ;   Kind = set(X) -> findall_distinct(X, Goal, Xs), sort(Xs, Result)
    ;   needs_engine(aggregate_all)
    ).

aggregate(Kind, Goal, Result) means
    (   Kind == count -> bagof(x, Goal, Xs), length(Xs, Count), Result = Count
    ;   nonvar(Kind), Kind = sum(X) -> bagof(X, Goal, Xs), sum_list(Xs, Result)
    ;   needs_engine(aggregate)
    ).

values(X, Goal, Xs) means
    library_goal((Value is X, needs_integer(Value)), Evaluate),
    findall(Value, (call(Goal), Evaluate), Xs).

best(Order, X, W, Goal, Value, Witness) means
    library_goal(number_key(X, Key), Check),
    findall(found(Key, X, W), (call(Goal), Check), Found),
    sort(1, Order, Found, [found(_, Value, Witness)|_]).

% Sorting tells 1.0 from 1, where arithmetic does not.
number_key(X, Key) means
    (   integer(X) -> Key = X
    ;   float(X) -> ( X =:= truncate(X) -> Key is truncate(X) ; Key = X )
    ;   needs_engine(aggregate_all)
    ).
