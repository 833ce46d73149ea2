% The interpreter that runs a query while it may be traced. Tracer.java decides which ports are
% shown, and which goals are left to run at full speed.
:- module(tracer,
          [ '$traced'/2, '$traced'/3, '$traced'/4, '$traced'/5, '$traced'/6, '$traced'/7,
            '$traced'/8, '$traced'/9, '$traced_clauses'/2 ]).

%! '$traced'(+Caller, +Closure, ?Extra...)
%  Stands in for a query, or for a goal that is passed to a meta-predicate. A cut in it is local.
'$traced'(Caller, Goal) :- traced(Caller, Goal, []).
'$traced'(Caller, Goal, A) :- traced(Caller, Goal, [A]).
'$traced'(Caller, Goal, A, B) :- traced(Caller, Goal, [A, B]).
'$traced'(Caller, Goal, A, B, C) :- traced(Caller, Goal, [A, B, C]).
'$traced'(Caller, Goal, A, B, C, D) :- traced(Caller, Goal, [A, B, C, D]).
'$traced'(Caller, Goal, A, B, C, D, E) :- traced(Caller, Goal, [A, B, C, D, E]).
'$traced'(Caller, Goal, A, B, C, D, E, F) :- traced(Caller, Goal, [A, B, C, D, E, F]).
'$traced'(Caller, Goal, A, B, C, D, E, F, G) :- traced(Caller, Goal, [A, B, C, D, E, F, G]).

traced(Caller, Closure, Extra) :-
    '$trace_body'(Closure, Extra, Module, Body),
    body([Module-Body], passed(Caller)).

%! body(+Goals, +Scope)
%  Runs a list of Module-Goal, where a cut commits to what this call has done so far. Scope is
%  clause(Frame) for the body of that frame's clause, else passed(Frame).
body(Goals, Scope) :-
    until_cut(Goals, Scope, End),
    ( End = cut(Rest) -> !, body(Rest, Scope) ; true ).

until_cut([], _, done).
until_cut([Module-Goal|Goals], Scope, End) :- step(Goal, Module, Goals, Scope, End).

step(!, _, Goals, _, End) :- !, End = cut(Goals).
step((A, B), M, Goals, Scope, End) :- !, step(A, M, [M-B|Goals], Scope, End).
step((Left ; Right), M, Goals, Scope, End) :- !, either(Left, Right, M, Goals, Scope, End).
step('|'(Left, Right), M, Goals, Scope, End) :- !, either(Left, Right, M, Goals, Scope, End).
step((If -> Then), M, Goals, Scope, End) :- !,
    ( body([M-If], Scope) -> step(Then, M, Goals, Scope, End) ).
step((If *-> Then), M, Goals, Scope, End) :- !,
    body([M-If], Scope),
    step(Then, M, Goals, Scope, End).
step(\+ Goal, M, Goals, Scope, End) :- !,
    (   body([M-Goal], Scope) -> arg(1, Scope, Frame), '$trace_fails_in'(Frame), fail
    ;   redo(Scope), until_cut(Goals, Scope, End)
    ).
step(Module:Goal, _, Goals, Scope, End) :- atom(Module), !,
    '$trace_body'(Module:Goal, [], Inner, Body),
    step(Body, Inner, Goals, Scope, End).
step(Goal, M, Goals, Scope, End) :-
    arg(1, Scope, Caller),
    '$trace_enter'(Caller, M, Goal, Box),
    enter(Box),
    until_cut(Goals, Scope, End).

either((If -> Then), Else, M, Goals, Scope, End) :- !,
    (   body([M-If], Scope) -> step(Then, M, Goals, Scope, End)
    ;   redo(Scope), step(Else, M, Goals, Scope, End)
    ).
either((If *-> Then), Else, M, Goals, Scope, End) :- !,
    (   body([M-If], Scope) *-> step(Then, M, Goals, Scope, End)
    ;   redo(Scope), step(Else, M, Goals, Scope, End)
    ).
either(Left, Right, M, Goals, Scope, End) :-
    (   step(Left, M, Goals, Scope, End)
    ;   redo(Scope), step(Right, M, Goals, Scope, End)
    ).

redo(clause(Frame)) :- '$trace_port'(redo, Frame).
redo(passed(_)).

enter(unseen(Goal)) :- call(Goal).
enter(box(Frame)) :- box(Frame).

%! box(+Frame)
%  Runs a goal between its ports. A port throws '$trace'(retry) or '$trace'(fail) when the person
%  asks for that, and the innermost catch is then always this one.
box(Frame) :- catch(ports(Frame), Ball, recover(Ball, Frame)).

ports(Frame) :-
    '$trace_port'(call, Frame),
    answers(Frame).

answers(Frame) :-
    (   '$trace_start'(Frame, How),
        solve(How, Frame),
        '$trace_port'(exit, Frame),
        '$trace_choices'(Frame, Choices),
        ( Choices == none -> ! ; true )
    ;   '$trace_repeats'(Frame)
    ->  answers(Frame)
    ;   '$trace_port'(fail, Frame),
        fail
    ).

solve(clauses(Goal), Frame) :- '$traced_clauses'(Frame, Goal).
solve(meta(Goal), _) :- call(Goal).
solve(whole(Goal), Frame) :-
    call(Goal),
    '$trace_answer'(Frame, Choices),
    ( Choices == none -> true ; true ; '$trace_reopen'(Frame), !, fail ).

%! '$traced_clauses'(+Frame, +Goal)
%  Runs the clauses of a frame. For a tabled goal, Goal is the one that fills its table.
'$traced_clauses'(Frame, Goal) :-
    '$trace_clause'(Frame, Goal, Body),
    until_cut(Body, clause(Frame), End),
    ( End = cut(Rest) -> !, body(Rest, clause(Frame)) ; true ).

recover('$trace'(retry), Frame) :- !, box(Frame).
recover('$trace'(fail), _) :- !, fail.
recover(Ball, Frame) :- catch(leave(Ball, Frame), '$trace'(Wish), ( Wish == retry, box(Frame) )).

leave(Ball, Frame) :- '$trace_port'(exception, Frame), throw(Ball).
