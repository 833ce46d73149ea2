% Lists of options, each Name(Value) or Name = Value.
:- module(option, [ merge_options/3, option/2, option/3, select_option/3, select_option/4 ]).

option(Option, Options) :- '$usual_list'(Options), select_option(Option, Options, _).

option(Option, Options, Default) :-
    '$usual_list'(Options),
    select_option(Option, Options, _, Default).

select_option(Option, Options, Others) :- take(Option, Options, Found, Others), Option = Found.

select_option(Option, Options, Others, Default) :-
    (   take(Option, Options, Found, Rest)
    ->  Option = Found, Others = Rest
    ;   arg(1, Option, Default), Others = Options
    ).

take(Option, Options, Found, Others) :-
    functor(Option, Name, Arity),
    functor(Found, Name, Arity),
    (   selectchk(Found, Options, Others)
    ->  true
    ;   Found =.. [Name, Value],
        selectchk(Name = Value, Options, Others)
    ).

merge_options(New, Old, Merged) :-
    '$usual_list'(New),
    '$usual_list'(Old),
    append(New, Old, All),
    maplist('$option':named, All, Pairs),
    sort(1, @<, Pairs, Distinct),
    pairs_values(Distinct, Merged).

named(Name = Value, Name-Option) :- !, Option =.. [Name, Value].
named(Option, Name-Option) :- functor(Option, Name, _).
