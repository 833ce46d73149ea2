% The recorded database. It is kept as facts of the module user, so that snapshots hold it.
:- module(records,
          [ current_key/1, erase/1, instance/2, recorda/2, recorda/3, recorded/2, recorded/3,
            recordz/2, recordz/3 ]).

recorda(Key, Term) :- recorda(Key, Term, _).
recordz(Key, Term) :- recordz(Key, Term, _).
recorded(Key, Term) :- recorded(Key, Term, _).

recorda(Key, Term, Reference) :- new_record(Key, Term, Reference, Fact), asserta(user:Fact).
recordz(Key, Term, Reference) :- new_record(Key, Term, Reference, Fact), assertz(user:Fact).

new_record(Key, Term, Reference, '$record'(General, Term, Number)) :-
    must_be(nonvar, Key),
    check_key(Key),
    must_be(var, Reference),
    general(Key, General),
    flag('$records', Number, Number + 1),
    Reference = '$reference'(Number).

% Only the name and arity of a key count.
general(Key, General) :-
    ( compound(Key) -> functor(Key, Name, Arity), functor(General, Name, Arity) ; General = Key ).

check_key(Key) :-
    (   ( string(Key) ; float(Key) ; integer(Key), abs(Key) >= 1 << 56 )
    ->  type_error(key, Key)
    ;   true
    ).

recorded(Key, Term, '$reference'(Number)) :-
    check_key(Key), clause(user:'$record'(Key, Term, Number), true).

current_key(Key) :- distinct(Key, system:recorded(Key, _)).

instance(Reference, Term) :- must_be(nonvar, Reference),
    ( Reference = '$reference'(_) -> true ; type_error(db_reference, Reference) ),
    once(recorded(_, Term, Reference)).

erase(Reference) :-
    must_be(ground, Reference),
    (   Reference = '$reference'(Number)
    ->  ( retract(user:'$record'(_, _, Number)) -> true ; existence_error(db_reference, Reference) )
    ;   type_error(db_reference, Reference)
    ).
