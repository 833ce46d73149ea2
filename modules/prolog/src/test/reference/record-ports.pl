% Prints the ports that SWI-Prolog's tracer shows for all answers of each case/1 of a program.
%   swipl record-ports.pl -- PROGRAM
% Without optimise_unify, a unification that opens a body is shown like any other goal.
:- set_prolog_flag(optimise_unify, false).
:- initialization(main, main).

main([Program]) :-
    consult(Program),
    % Loading a library while tracing would show its loading.
    member(_, [1]), append([], [], _), nth1(_, [1], _),
    leash(-all), leash(-exception),
    forall(case(Goal), record(Goal)).

record(Goal) :-
    format(user_error, '?- ~q~n', [Goal]),
    catch(forall(( trace, Goal ), true), _, true),
    notrace.
