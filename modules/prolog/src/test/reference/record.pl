% Reads lines of "goal" or "goal<TAB>program" and prints SWI-Prolog's answer to each.
% Every line runs in a process of its own, so that none sees another's database.
:- module(record, [record/0, list_predicates/0]).
:- use_module(library(unix)).
:- use_module('../resources/replay/answer').

record :-
    set_prolog_gc_thread(false),
    forall(member(Library, [aggregate, apply, assoc, dif, error, lists, ordsets, pairs]),
           use_module(library(Library), [])),
    answer("X = 1", _),
    read_string(user_input, _, Text),
    string_lines(Text, Lines),
    forall(member(Line, Lines), record_line(Line)).

record_line(Line) :-
    flush_output,
    fork(Process),
    (   Process == child
    ->  split_string(Line, "\t", "", [Goal|Programs]),
        maplist(load_text, Programs),
        call_with_inference_limit(answer(Goal, Answer), 5_000_000, Result),
        ( Result == inference_limit_exceeded -> writeln('ENDLESS') ; writeln(Answer) ),
        flush_output,
        current_prolog_flag(pid, Self),
        kill(Self, kill)
    ;   wait(Process, _)
    ).

load_text(Text) :-
    open_string(Text, Stream),
    style_check(-singleton),
    style_check(-no_effect),
    load_files(user:generated, [stream(Stream)]).

% Prints each predicate that a program can call in SWI-Prolog without importing it.
list_predicates :-
    ignore(predicate_property(user:no_such_predicate, autoload(_))),
    set_prolog_flag(access_level, system),
    findall(Name/Arity, visible(Name, Arity), Found),
    sort(Found, Indicators),
    forall(member(Name/Arity, Indicators), format('~w/~w~n', [Name, Arity])).

visible(Name, Arity) :-
    (   current_predicate(system:Name/Arity)
    ;   '$autoload':library_index(Head, _, _),
        functor(Head, Name, Arity)
    ),
    \+ sub_atom(Name, 0, 1, _, $).
