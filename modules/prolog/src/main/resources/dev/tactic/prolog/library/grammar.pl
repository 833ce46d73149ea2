% Definite clause grammars.
:- module(grammar, [ call_dcg/3, dcg_translate_rule/2, expand_term/2, phrase/2, phrase/3 ]).
:- meta_predicate call_dcg(//, ?, ?), phrase(//, ?), phrase(//, ?, ?).

phrase(Body, List) :- phrase(Body, List, []).

phrase(Body, List, Rest) :-
    must_start_as_list(List),
    must_start_as_list(Rest),
    call_dcg(Body, List, Rest).

must_start_as_list(List) :-
    ( ( var(List) ; List = [] ; List = [_|_] ) -> true ; type_error(list, List) ).

call_dcg(Body, Start, End) :-
    strip_module(Body, _, Plain),
    must_be(nonvar, Plain),
    body(Body, Before, After, Goal),
    Before = Start,
    After = End,
    call(Goal).

expand_term(Term, _) :- nonvar(Term), Term = [_|_], must_be(list, Term), fail.
expand_term(Term, Expanded) :-
    ( nonvar(Term), Term = (_ --> _) -> dcg_translate_rule(Term, Expanded) ; Expanded = Term ).

dcg_translate_rule((Head --> Body), Clause) :-
    (   nonvar(Head), Head = (Name, PushBack)
    ->  '$extend'(Name, [Start, End], Goal),
        body(Body, Start, Middle, Parsing),
        body(PushBack, End, Middle, Pushing),
        Clause = (Goal :- Parsing, Pushing)
    ;   '$extend'(Head, [Start, End], Goal),
        body(Body, Start, End, Parsing),
        Clause = (Goal :- Parsing)
    ).

body(Body, Start, End, phrase(Body, Start, End)) :- var(Body), !.
body(Module:Body, Start, End, Module:Goal) :- !, body(Body, Start, End, Goal).
body((A, B), Start, End, (GoalA, GoalB)) :- !, in_turn(A, B, Start, End, GoalA, GoalB).
body((A -> B), Start, End, (GoalA -> GoalB)) :- !, in_turn(A, B, Start, End, GoalA, GoalB).
body((A *-> B), Start, End, (GoalA *-> GoalB)) :- !, in_turn(A, B, Start, End, GoalA, GoalB).
body((A ; B), Start, End, (GoalA ; GoalB)) :-
    !,
    body(A, Start, End, GoalA),
    body(B, Start, End, GoalB).
body((A | B), Start, End, Goal) :- !, body((A ; B), Start, End, Goal).
body(\+ A, Start, End, (\+ Goal, End = Start)) :- !, body(A, Start, _, Goal).
body({Goal}, Start, End, (Goal, End = Start)) :- !.
body({}, Start, End, End = Start) :- !.
body(!, Start, End, (!, End = Start)) :- !.
body([], Start, End, Start = End) :- !.
body([Item|Items], Start, End, Goal) :- !, terminals([Item|Items], Start, End, Goal).
body(Text, Start, End, Goal) :-
    string(Text),
    !,
    string_codes(Text, Codes),
    body(Codes, Start, End, Goal).
body(Name, Start, End, Goal) :- '$extend'(Name, [Start, End], Goal).

in_turn(A, B, Start, End, GoalA, GoalB) :-
    body(A, Start, Middle, GoalA),
    body(B, Middle, End, GoalB).

terminals(Items, Start, End, Goal) :-
    '$must_be_partial_list'(Items),
    (   is_list(Items)
    ->  append(Items, End, Whole),
        Goal = (Start = Whole)
    ;   Goal = system:append(Items, End, Start)
    ).
