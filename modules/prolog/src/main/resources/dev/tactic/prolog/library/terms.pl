% Comparing and inspecting terms, where the built-ins in Java leave little to do.
:- module(terms,
          [ (?=)/2, copy_term_nat/2, divmod/4, functor/4, mapargs/3, nonground/2, numbervars/1,
            rational/1, subsumes/2, subsumes_chk/2, subsumes_term/2, truth/2, var_number/2,
            variant/2 ]).
:- meta_predicate mapargs(2, ?, ?), truth(0, ?).

subsumes_term(General, Specific) :-
    \+ \+ ( term_variables(Specific, Before),
            General = Specific,
            term_variables(Before, After),
            Before == After
          ).

subsumes_chk(General, Specific) :- subsumes_term(General, Specific).

subsumes(General, Specific) :- subsumes_term(General, Specific), General = Specific.

variant(Left, Right) :- Left =@= Right.

?=(Left, Right) :- ( Left == Right -> true ; Left \= Right ).

copy_term_nat(Term, Copy) :- '$copy_term_nat'(Term, Copy).

nonground(Term, Variable) :- term_variables(Term, [Variable|_]).

numbervars(Term) :- numbervars(Term, 0, _).

var_number(Term, Number) :- nonvar(Term), Term = '$VAR'(Number).

rational(Term) :- integer(Term).

truth(Goal, Truth) :- '$extra'(truth/2), ( call(Goal) -> Truth = true ; Truth = false ).

functor(Term, Name, Arity, Type) :-
    ( var(Type) -> true ; Type == [] -> '$odd'(Type) ; must_be(atom, Type) ),
    (   compound(Term) ->  compound_name_arity(Term, Name, Arity), Type = compound
    ;   nonvar(Term) ->  Name-Arity = Term-0, ( ( atom(Term) ; Term == [] ) -> Type = atom ; Type = atomic )
    ;   Type == compound ->  compound_name_arity(Term, Name, Arity)
    ;   var(Type), Arity == 0, atom(Name)
    ->  instantiation_error(Type)
    ;   functor(Term, Name, Arity), functor(Term, _, _, Type)
    ).

mapargs(_, Old, New) :- ( atomic(Old) ; atomic(New) ), !, Old = New.
mapargs(Goal, Old, New) :-
    (   nonvar(Old)
    ->  compound_name_arity(Old, Name, Arity)
    ;   compound_name_arity(New, Name, Arity)
    ),
    compound_name_arity(Old, Name, Arity),
    compound_name_arity(New, Name, Arity),
    compound_name_arguments(Old, Name, Olds),
    compound_name_arguments(New, Name, News),
    maplist(Goal, Olds, News).

divmod(Dividend, Divisor, Quotient, Remainder) :-
    must_be(integer, Dividend),
    must_be(integer, Divisor),
    Quotient is Dividend div Divisor,
    Remainder is Dividend mod Divisor.
