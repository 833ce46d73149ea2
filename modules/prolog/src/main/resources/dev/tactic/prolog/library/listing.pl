% Printing clauses so that they can be read, by people and by Prolog.
:- module(listing, [ listing/0, listing/1, portray_clause/1, portray_clause/2 ]).
:- meta_predicate listing(:).

listing :- forall(current_predicate(user:Indicator), listing(Indicator)).

listing(Qualified) :-
    strip_module(Qualified, Module, Wanted),
    must_be(nonvar, Wanted),
    (   is_list(Wanted)
    ->  forall(member(Each, Wanted), listing(Module:Each))
    ;   indicator(Wanted, Name/Arity),
        findall(Name/Arity, current_predicate(Module:Name/Arity), Found),
        ( Found == [] -> existence_error(procedure, Wanted) ; sort(Found, Indicators) ),
        forall(member(Each, Indicators), list_predicate(Module, Each))
    ).

indicator(Name/Arity, Name/Arity) :- !.
indicator(Name//Written, Name/Arity) :- !, Arity is Written + 2.
indicator(Name, Name/_) :- atom(Name), !.
indicator(Head, Name/Arity) :- functor(Head, Name, Arity).

list_predicate(Module, Name/Arity) :-
    functor(Head, Name, Arity),
    (   predicate_property(Module:Head, dynamic)
    ->  format(':- dynamic ~q.~n~n', [Name/Arity])
    ;   true
    ),
    forall(clause(Module:Head, Body), portray_clause((Head :- Body))),
    nl.

portray_clause(Stream, Clause) :- with_output_to(Stream, system:portray_clause(Clause)).

portray_clause(Clause) :-
    copy_term_nat(Clause, Copy),
    term_singletons(Copy, Singletons),
    maplist(=('$VAR'('_')), Singletons),
    numbervars(Copy, 0, _),
    print_clause(Copy).

print_clause((Head :- true)) :- !, print_clause(Head).
print_clause((Head :- Body)) :- !, print_rule(Head, :-, Body).
print_clause((Head --> Body)) :- !, print_rule(Head, -->, Body).
print_clause((:- Goal)) :- !, write(':- '), print_body(Goal, 3), write('.\n').
print_clause(Fact) :- print_term(Fact, 1200, [fullstop(true), nl(true)]).

print_rule(Head, Neck, Body) :-
    print_term(Head, 1199, []),
    format(' ~w', [Neck]),
    new_line(4),
    print_body(Body, 4),
    write('.\n').

print_body((First, Rest), Indent) :-
    !,
    print_body(First, Indent),
    write(','),
    new_line(Indent),
    print_body(Rest, Indent).
print_body(Goal, Indent) :-
    branches(Goal, _, _, _),
    !,
    write('(   '),
    print_branches(Goal, Indent),
    new_line(Indent),
    write(')').
print_body(\+ Goal, Indent) :-
    !,
    write('\\+ '),
    Inner is Indent + 3,
    (   Goal = (_, _)
    ->  Deeper is Inner + 2,
        write('( '), print_body(Goal, Deeper), new_line(Inner), write(')')
    ;   print_body(Goal, Inner)
    ).
print_body(Goal, _) :- print_term(Goal, 999, []).

branches((Left ; Right), Left, ';   ', Right).
branches((Left -> Right), Left, '->  ', Right).
branches((Left *-> Right), Left, '*-> ', Right).

print_branches(Goal, Indent) :-
    Inner is Indent + 4,
    (   branches(Goal, Left, Mark, Right)
    ->  (   Goal = (_ ; _), Left \= (_ ; _)
        ->  print_branches(Left, Indent)
        ;   print_body(Left, Inner)
        ),
        new_line(Indent),
        write(Mark),
        ( Goal = (_ ; _) -> print_branches(Right, Indent) ; print_body(Right, Inner) )
    ;   print_body(Goal, Inner)
    ).

new_line(Indent) :- nl, tab(Indent).

print_term(Term, Priority, More) :-
    Options = [quoted(true), numbervars(true), spacing(next_argument), priority(Priority)|More],
    write_term(Term, Options).
