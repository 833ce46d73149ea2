% Counts, sums and extremes over the solutions of a goal.
:- module(aggregate, [ aggregate/3, aggregate/4, aggregate_all/3, aggregate_all/4, foreach/2 ]).
:- meta_predicate
    aggregate(?, ^, -), aggregate(?, ?, ^, -), aggregate_all(?, 0, -), aggregate_all(?, ?, 0, -),
    foreach(0, 0).

% Counts and sums keep a running total, so that they need no memory for the solutions.
aggregate_all(Template, _, _) :- var(Template), !, instantiation_error(Template).
aggregate_all(count, Goal, Count) :- !, aggregate_all(sum(1), Goal, Count).
aggregate_all(sum(Term), Goal, Sum) :-
    !,
    duplicate_term(total(0), Total),
    (   call(Goal),
        Total = total(Before),
        After is Before + Term,
        nb_setarg(1, Total, After),
        fail
    ;   Total = total(Sum)
    ).
aggregate_all(Template, Goal, Result) :-
    sample(Template, Sample),
    '$without_carets'(Goal, Plain),
    (   Plain \== Goal, \+ memberchk(Template, [bag(_), set(_)])
    ->  '$extra'('^ in aggregate_all/3 with this template')
    ;   true
    ),
    findall(Sample, Plain, Samples),
    summarise_all(Template, Samples, Result).

summarise_all(max(_), Samples, Max) :- !, Samples = [First|_], max_list([First|Samples], Max).
summarise_all(min(_), Samples, Min) :- !, Samples = [First|_], min_list([First|Samples], Min).
summarise_all(Template, Samples, Result) :-
    (   Template =.. [_, _, _], Samples = [Score-_|_], single(Template, _)
    ->  must_be(number, Score)
    ;   true
    ),
    summarise(Template, Samples, Result).

aggregate_all(Template, Discriminator, Goal, Result) :-
    sample(Template, Sample),
    '$without_carets'(Goal, Plain),
    findall(Discriminator-Sample, Plain, Pairs),
    sort(Pairs, Distinct),
    pairs_values(Distinct, Samples),
    summarise(Template, Samples, Result).

aggregate(Template, Goal, Result) :-
    sample(Template, Sample),
    bagof(Sample, Goal, Samples),
    summarise(Template, Samples, Result).

aggregate(Template, Discriminator, Goal, Result) :-
    sample(Template, Sample),
    setof(Discriminator-Sample, Goal, Pairs),
    pairs_values(Pairs, Samples),
    summarise(Template, Samples, Result).

% What a template needs to keep of each solution.
sample(Template, Sample) :-
    (   var(Template) ->  instantiation_error(Template)
    ;   single(Template, Sample) ->  true
    ;   compound(Template) ->  Template =.. [_|Parts], maplist('$aggregate':sample, Parts, Sample)
    ;   domain_error(aggregate_template, Template)
    ).

single(count, 1).
single(sum(Term), Term).
single(max(Term), Term).
single(min(Term), Term).
single(bag(Term), Term).
single(set(Term), Term).
single(max(Score, Witness), Score-Witness).
single(min(Score, Witness), Score-Witness).

summarise(count, Samples, Count) :- !, length(Samples, Count).
summarise(sum(_), Samples, Sum) :- !, sum_list(Samples, Sum).
summarise(max(_), Samples, Max) :- !, max_list(Samples, Max).
summarise(min(_), Samples, Min) :- !, min_list(Samples, Min).
summarise(bag(_), Samples, Bag) :- !, Bag = Samples.
summarise(set(_), Samples, Set) :- !, sort(Samples, Set).
summarise(max(_, _), Samples, Best) :-
    !,
    max_member('$aggregate':by_score, S-W, Samples),
    Best = max(S, W).
summarise(min(_, _), Samples, Best) :-
    !,
    min_member('$aggregate':by_score, S-W, Samples),
    Best = min(S, W).
summarise(Template, Rows, Result) :-
    Template =.. [Name|Parts],
    foldl('$aggregate':summarise_column, Parts, Results, Rows, _),
    Result =.. [Name|Results].

by_score(Left-_, Right-_) :- Left =< Right.

summarise_column(Part, Result, Rows, Rests) :-
    maplist('$aggregate':first_and_rest, Rows, Column, Rests),
    summarise(Part, Column, Result).

first_and_rest([First|Rest], First, Rest).

% The instances of Goal share the variables that the generator does not bind.
foreach(Generator, Goal) :-
    term_variables(Generator, Bound),
    term_variables(Bound-Goal, All),
    append(Bound, Shared, All),
    findall(Shared-Goal, Generator, Instances),
    call_instances(Instances, Shared).

call_instances([], _).
call_instances([Shared-Goal|Instances], Shared) :- call(Goal), call_instances(Instances, Shared).
