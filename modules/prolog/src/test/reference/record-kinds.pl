% Calls each built-in with each kind of term in each argument, and prints what SWI-Prolog does.
% The first line has the kinds. Each other has a goal in which _K stands for the kind, and its outcomes.
:- module(record_kinds, [record_kinds/1]).
:- use_module(library(unix)).
:- use_module('../resources/replay/answer').
:- op(1150, xfx, ==>).

kinds(["V", "[]", "abc", "x", "'1'", "''", "true", "\"abc\"", "\"1\"", "\"\"", "0", "1", "3", "-1", "2.5", "1.0",
       "100000000000000000000", "f(x)", "a-1", "1+1", "[a,b]", "['1']", "[49,50]", "[f(x)]", "[V]", "[a|V]", "[a|b]"]).

record_kinds(File) :-
    set_prolog_gc_thread(false),
    set_prolog_flag(stack_limit, 200_000_000),
    forall(member(Library, [aggregate, apply, assoc, error, lists, ordsets, pairs, readutil, solution_sequences]),
           use_module(library(Library), [])),
    brief_answer("member(X, [1])", _),
    kinds(Kinds),
    print_row(kinds, Kinds),
    read_file_to_terms(File, [_|Calls], [module(record_kinds)]),
    forall(( member(Call, Calls), row(Call, Goal, Alone) ; function_row(Goal), Alone = false ),
           (   apart(( maplist(outcome(Alone, Goal), Kinds, Outcomes), print_row(Goal, Outcomes) ), Row),
               writeln(Row)
           )).

print_row(First, Rest) :- atomic_list_concat([First|Rest], '\t', Line), writeln(Line).

row((Setup ==> Call), Text, true) :-
    !,
    varied(Call, Varied),
    (   Setup == typed
    ->  S = '$VAR'('_S'),
        goal_text((open_string("1. x\n", S), set_input(S), call_cleanup(once(Varied), set_input(user_input))), Text)
    ;   goal_text((Setup, Varied), Text)
    ).
row(Call, Text, false) :- varied(Call, Varied), goal_text(Varied, Text).

varied(Call, Varied) :-
    Call =.. [Name|Arguments],
    select(Old, Arguments, '$VAR'('_K'), Replaced),
    Old \== unseen,
    maplist(hide_unseen, Replaced, Final),
    Varied =.. [Name|Final].

hide_unseen(Argument, Shown) :- ( Argument == unseen -> Shown = '$VAR'('_') ; Shown = Argument ).

goal_text(Goal, Text) :-
    numbervars(Goal, 0, _),
    format(string(Text), '~q', [Goal]).

function_row(Text) :-
    setof(Name/Arity, Head^( current_arithmetic_function(Head), functor(Head, Name, Arity) ), Functions),
    member(Name/Arity, Functions),
    Name \== random,
    length(Arguments, Arity),
    maplist(=(2), Arguments),
    Call =.. [Name|Arguments],
    varied(Call, Varied),
    goal_text(_ is Varied, Text).

outcome(Alone, Goal, Kind, Outcome) :-
    format(string(Text), '_K = (~w), ~w', [Kind, Goal]),
    (   Alone == true
    ->  apart(( bounded(Text, Found), write(Found) ), Outcome)
    ;   bounded(Text, Outcome)
    ).

% Runs a goal in a process of its own, and gives the line that it writes.
apart(Goal, Line) :-
    flush_output,
    pipe(From, To),
    fork(Process),
    (   Process == child
    ->  set_output(To), ignore(catch(Goal, _, true)), close(To),
        current_prolog_flag(pid, Self), kill(Self, kill)
    ;   close(To), read_line_to_string(From, Line), close(From), wait(Process, _)
    ).

% A call that does not end is recorded as `endless`, and is not replayed.
bounded(Text, Outcome) :-
    call_with_inference_limit(brief_answer(Text, Found), 300_000, Result),
    ( Result == inference_limit_exceeded -> Outcome = endless ; Outcome = Found ),
    !.
