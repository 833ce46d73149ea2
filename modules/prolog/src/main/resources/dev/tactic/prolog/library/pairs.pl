% Lists of Key-Value pairs.
:- module(pairs,
          [ group_pairs_by_key/2, map_list_to_pairs/3, pairs_keys/2, pairs_keys_values/3,
            pairs_values/2, transpose_pairs/2 ]).
:- meta_predicate map_list_to_pairs(2, +, -).

pairs_keys_values(Pairs, Keys, Values) :-
    (   nonvar(Pairs) ->  unzip(Pairs, Keys, Values)
    ;   nonvar(Keys)  ->  zip(Keys, Values, Pairs)
    ;   pairs_values_first(Values, Keys, Pairs)
    ).

unzip([], [], []).
unzip([Key-Value|Pairs], [Key|Keys], [Value|Values]) :- unzip(Pairs, Keys, Values).

zip([], [], []).
zip([Key|Keys], [Value|Values], [Key-Value|Pairs]) :- zip(Keys, Values, Pairs).

pairs_values_first(Values, Keys, Pairs) :- same_length(Values, Keys), zip(Keys, Values, Pairs).

pairs_keys(Pairs, Keys) :- unzip(Pairs, Keys, _).

pairs_values(Pairs, Values) :- unzip(Pairs, _, Values).

transpose_pairs(Pairs, Transposed) :-
    unzip(Pairs, Keys, Values),
    zip(Values, Keys, Flipped),
    keysort(Flipped, Transposed).

map_list_to_pairs(KeyOf, Values, Pairs) :- keyed(Values, KeyOf, Pairs).

keyed([], _, []).
keyed([Value|Values], KeyOf, [Key-Value|Pairs]) :-
    call(KeyOf, Value, Key),
    keyed(Values, KeyOf, Pairs).

group_pairs_by_key([], []).
group_pairs_by_key([Key-Value|Pairs], [Key-[Value|Values]|Groups]) :-
    values_of(Pairs, Key, Values, Rest),
    group_pairs_by_key(Rest, Groups).

values_of([Next-Value|Pairs], Key, [Value|Values], Rest) :-
    Next == Key,
    !,
    values_of(Pairs, Key, Values, Rest).
values_of(Rest, _, [], Rest).
