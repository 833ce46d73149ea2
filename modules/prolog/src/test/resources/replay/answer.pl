% Runs a goal and describes what happened, in the same words in Tactic and in SWI-Prolog.
:- module(answer, [answer/2, brief_answer/2]).

% answer(+GoalText, -Description): the solutions in order, then any error, then any output.
answer(Text, Description) :-
    with_output_to(string(Output), findall(Outcome, outcome(Text, 40, Outcome), Outcomes)),
    summary(Outcomes, Output, Description).

% The same for the first three solutions. All errors count as one, and hide the output before them.
brief_answer(Text, Description) :-
    with_output_to(string(Output), findall(Outcome, outcome(Text, 3, Outcome), Outcomes)),
    (   append(_, [ball(Ball)], Outcomes), endless(Ball)
    ->  Description = "endless"
    ;   append(Solutions, [ball(error(_, _))], Outcomes)
    ->  append(Solutions, [error], Brief), summary(Brief, "", Description)
    ;   summary(Outcomes, Output, Description)
    ).

endless(inference_limit_exceeded).
endless(error(Formal, _)) :- subsumes_term(resource_error(_), Formal).

summary(Outcomes, Output, Description) :-
    maplist(describe, Outcomes, Parts),
    ( Parts == [] -> Joined = false ; atomic_list_concat(Parts, ' ; ', Joined) ),
    (   Output == ""
    ->  format(string(Description), '~w', [Joined])
    ;   format(string(Description), '~w, printing ~q', [Joined, Output])
    ).

outcome(Text, Most, Outcome) :-
    catch(( atom_to_term(Text, Goal, Bindings),
            limit(Most, user:Goal),
            exclude(hidden, Bindings, Shown),
            Outcome = solution(Shown)
          ),
          Ball,
          Outcome = ball(Ball)).

hidden(Name = _) :- sub_atom(Name, 0, _, _, '_').

describe(error, error).
describe(solution([]), true) :- !.
describe(solution(Bindings), Text) :- written(Bindings, Text).
describe(ball(error(Formal, _)), Text) :- !, written(error(Formal), Text).
describe(ball(Ball), Text) :- written(thrown(Ball), Text).

written(Term, Text) :-
    copy_term_nat(Term, Copy),
    numbervars(Copy, 0, _),
    format(atom(Text), '~q', [Copy]).
