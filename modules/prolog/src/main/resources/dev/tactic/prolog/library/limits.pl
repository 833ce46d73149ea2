% Limits that a program sets itself. LimitBuiltins.java counts.
:- module(limits, [ call_with_depth_limit/3, call_with_inference_limit/3 ]).
:- meta_predicate call_with_depth_limit(0, +, -), call_with_inference_limit(0, +, -).

call_with_inference_limit(Goal, Limit, Result) :-
    '$allowance'(Limit, Allowance),
    (   catch(before_deadline(Allowance, Goal, Found), inference_limit_exceeded, Found = thrown),
        (   '$within_allowance'(Allowance), Found \== thrown
        ->  ( Found == ! -> ! ; true ), Result = Found
        ;   !, Result = inference_limit_exceeded
        )
    ;   \+ '$within_allowance'(Allowance),
        Result = inference_limit_exceeded
    ).

before_deadline(Allowance, Goal, Result) :-
    '$set_deadline'(Allowance, Choice),
    call(Goal),
    '$clear_deadline'(Allowance, Choice, Result).

call_with_depth_limit(Goal, Limit, Result) :-
    '$open_depth'(Limit, Probe),
    (   call(Goal),
        '$close_depth',
        '$deepest'(Probe, Result)
    ;   '$close_depth',
        '$deepest'(Probe, Deepest),
        Deepest > Limit,
        Result = depth_limit_exceeded
    ).
