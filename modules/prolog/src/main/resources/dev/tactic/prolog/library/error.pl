% Checking arguments, and throwing the standard errors.
:- module(error,
          [ domain_error/2, existence_error/2, existence_error/3, instantiation_error/1,
            is_of_type/2, must_be/2, permission_error/3, representation_error/1, resource_error/1,
            syntax_error/1, type_error/2, uninstantiation_error/1 ]).

instantiation_error(_) :- throw(error(instantiation_error, _)).
uninstantiation_error(Term) :- throw(error(uninstantiation_error(Term), _)).
type_error(Type, Term) :- throw(error(type_error(Type, Term), _)).
domain_error(Domain, Term) :- throw(error(domain_error(Domain, Term), _)).
existence_error(Kind, Term) :- throw(error(existence_error(Kind, Term), _)).
existence_error(Kind, Term, Set) :- throw(error(existence_error(Kind, Term, Set), _)).
permission_error(Action, Kind, Term) :- throw(error(permission_error(Action, Kind, Term), _)).
representation_error(Limit) :- throw(error(representation_error(Limit), _)).
resource_error(Resource) :- throw(error(resource_error(Resource), _)).
syntax_error(Cause) :- throw(error(syntax_error(Cause), _)).

must_be(Type, Term) :- ( has_type(Type, Term) -> true ; complain(Type, Term) ).

complain(var, Term) :- !, uninstantiation_error(Term).
complain(_, Term) :- var(Term), !, instantiation_error(Term).
complain(ground, Term) :- !, instantiation_error(Term).
complain(Type, Term) :-
    list_type(Type, ItemType),
    !,
    '$must_be_partial_list'(Term),
    ( is_list(Term) -> maplist(system:must_be(ItemType), Term) ; instantiation_error(Term) ).
complain(Type, Term) :- type_error(Type, Term).

list_type(list, any).
list_type(proper_list, any).
list_type(list(Type), Type).
list_type(chars, char).
list_type(codes, code).

is_of_type(Type, Term) :- catch(has_type(Type, Term), error(existence_error(type, _), _), fail).

has_type(Type, _) :- var(Type), !, instantiation_error(Type).
has_type(any, _) :- !.
has_type(acyclic, Term) :- !, acyclic_term(Term).
has_type(atom, Term) :- !, atom(Term).
has_type(atomic, Term) :- !, atomic(Term).
has_type(between(Low, High), Term) :-
    !,
    ( integer(Low), integer(High) -> integer(Term) ; number(Term) ),
    Low =< Term,
    ( High == infinite -> true ; Term =< High ).
has_type(boolean, Term) :- !, ( Term == true -> true ; Term == false ).
has_type(bool, Term) :- !, has_type(boolean, Term).
has_type(callable, Term) :- !, callable(Term).
has_type(char, Term) :- !, atom(Term), atom_length(Term, 1).
has_type(code, Term) :- !, has_type(between(0, 0x10FFFF), Term).
has_type(compound, Term) :- !, compound(Term).
has_type(constant, Term) :- !, atomic(Term).
has_type(cyclic, Term) :- !, cyclic_term(Term).
has_type(float, Term) :- !, float(Term).
has_type(ground, Term) :- !, ground(Term).
has_type(integer, Term) :- !, integer(Term).
has_type(list, Term) :- !, is_list(Term).
has_type(list_or_partial_list, Term) :- !, catch('$must_be_partial_list'(Term), _, fail).
has_type(negative_integer, Term) :- !, integer(Term), Term < 0.
has_type(nonneg, Term) :- !, integer(Term), Term >= 0.
has_type(nonvar, Term) :- !, nonvar(Term).
has_type(number, Term) :- !, number(Term).
has_type(oneof(Choices), Term) :- !, nonvar(Term), \+ \+ memberchk(Term, Choices).
has_type(pair, Term) :- !, nonvar(Term), Term = _-_.
has_type(positive_integer, Term) :- !, integer(Term), Term > 0.
has_type(rational, Term) :- !, integer(Term).
has_type(string, Term) :- !, string(Term).
has_type(symbol, Term) :- !, atom(Term).
has_type(text, Term) :- !, \+ number(Term), catch(text_to_string(Term, _), _, fail).
has_type(var, Term) :- !, var(Term).
has_type(Type, Term) :-
    (   list_type(Type, ItemType)
    ->  is_list(Term),
        maplist('$error':has_type(ItemType), Term)
    ;   existence_error(type, Type)
    ).
