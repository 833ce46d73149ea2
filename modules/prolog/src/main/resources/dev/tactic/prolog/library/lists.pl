% The list predicates that most programs use, apart from those in Java.
:- module(lists, [ append/3, last/2, reverse/2, same_length/2, select/3 ]).

append([], Back, Back).
append([Item|Front], Back, [Item|Whole]) :- append(Front, Back, Whole).

select(Item, [First|Rest], Others) :- select_from(Rest, First, Item, Others).

select_from(Rest, Item, Item, Rest).
select_from([Next|Rest], Passed, Item, [Passed|Others]) :- select_from(Rest, Next, Item, Others).

last([First|Rest], Last) :- last_from(Rest, First, Last).

last_from([], Last, Last).
last_from([Next|Rest], _, Last) :- last_from(Rest, Next, Last).

same_length([], []).
same_length([_|Rest], [_|Others]) :- same_length(Rest, Others).

reverse(List, Reversed) :-
    ( '$reversed'(List, Found) -> Reversed = Found ; reverse_onto(List, [], Reversed, Reversed) ).

% The third argument walks the result, so that reverse(X, [a, b]) ends.
reverse_onto([], Reversed, [], Reversed).
reverse_onto([Item|Rest], Done, [_|Room], Reversed) :-
    reverse_onto(Rest, [Item|Done], Room, Reversed).
