% Control beyond the machine's own: grouping solutions, and cleaning up.
:- module(control,
          [ apply/2, bagof/3, call_cleanup/2, catch_with_backtrace/3, findall/4, setof/3,
            setup_call_cleanup/3, with_mutex/2 ]).
:- meta_predicate
    apply(:, +), bagof(?, ^, -), call_cleanup(0, 0), catch_with_backtrace(0, ?, 0),
    findall(?, 0, -, ?), setof(?, ^, -), setup_call_cleanup(0, 0, 0), with_mutex(+, 0).

bagof(Template, Goal, Bag) :-
    '$free_variables'(Template, Goal, Plain, Free),
    (   Free == []
    ->  findall(Template, Plain, Found),
        Found = [_|_],
        Bag = Found
    ;   findall(Free-Template, Plain, Pairs),
        '$bags'(Pairs, Bags),
        member(Free-Bag, Bags)
    ).

setof(Template, Goal, Set) :- bagof(Template, Goal, Bag), sort(Bag, Set).

findall(Template, Goal, Found, Tail) :- findall(Template, Goal, Items), append(Items, Tail, Found).

apply(Goal, Extra) :- must_be(list, Extra), '$extend'(Goal, Extra, Whole), call(Whole).

catch_with_backtrace(Goal, Ball, Recovery) :- catch(Goal, Ball, Recovery).

with_mutex(Name, Goal) :- ( Name == [] -> '$odd'(Name) ; must_be(atom, Name) ), once(Goal).

call_cleanup(Goal, Cleanup) :- setup_call_cleanup(true, Goal, Cleanup).

% Cleans up after the first solution. A program that comes back for another is stopped.
setup_call_cleanup(Setup, Goal, Cleanup) :-
    once(Setup),
    must_be(callable, Cleanup),
    (   catch(first_solution(Goal, HasMore), Ball, true)
    ->  (   nonvar(Ball)
        ->  ignore(catch(Cleanup, _, true)),
            throw(Ball)
        ;   (   HasMore == true
            ->  '$caveat'('the cleanup runs now, and SWI-Prolog waits for the goal''s last solution')
            ;   true
            ),
            ignore(Cleanup),
            no_second_solution(HasMore)
        )
    ;   ignore(Cleanup),
        fail
    ).

% A clause of its own: inside catch/3, the built-in would look for the goal in this module.
first_solution(Goal, HasMore) :- '$first_solution'(Goal, HasMore).

no_second_solution(_).
no_second_solution(true) :- '$unsupported'('backtracking into setup_call_cleanup/3').
