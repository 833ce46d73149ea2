% Operators, messages, timing, and the declarations that have nothing to do here.
:- module(environment,
          [ assertion/1, call_with_time_limit/2, current_op/3, det/1, expects_dialect/1,
            garbage_collect/0, gensym/2, license/1, main/0, print_message/2, reset_gensym/1,
            set_prolog_stack/2, set_random/1, set_stream/2, statistics/0, statistics/2, time/1,
            trim_stacks/0, (volatile)/1 ]).
:- meta_predicate assertion(0), call_with_time_limit(+, 0), time(0).

current_op(Priority, Type, Qualified) :-
    strip_module(Qualified, _, Name),
    check(Priority, integer, between(1, 1200, Priority), operator_priority),
    check(Type, atom, memberchk(Type, [xfx, xfy, yfx, fy, fx, xf, yf]), operator_specifier),
    (   var(Name)
    ->  '$caveat'('SWI-Prolog gives its operators in another order')
    ;   Name \== [], must_be(atom, Name)
    ),
    '$operators'(Operators),
    member(op(Priority, Type, Name), Operators).

check(Term, _, _, _) :- var(Term), !.
check(Term, Type, InRange, Domain) :-
    must_be(Type, Term),
    ( system:InRange -> true ; domain_error(Domain, Term) ).

gensym(Base, Symbol) :-
    atom_concat('$gensym_', Base, Key),
    flag(Key, Last, Last + 1),
    Next is Last + 1,
    atom_concat(Base, Next, Symbol).

reset_gensym(Base) :- atom_concat('$gensym_', Base, Key), flag(Key, _, 0).

print_message(Kind, Message) :-
    (   atom(Kind), message_prefix(Kind, Prefix)
    ->  (   nonvar(Message), Message = format(Template, Arguments)
        ->  format(string(Text), Template, Arguments)
        ;   '$error_text'(Message, Text)
        ),
        format(user_error, '~N~w~w~n', [Prefix, Text])
    ;   true
    ).

message_prefix(error, 'ERROR: ').
message_prefix(warning, 'Warning: ').
message_prefix(informational, '% ').
message_prefix(help, '').

assertion(Goal) :-
    (   \+ \+ catch(Goal, _, fail)
    ->  true
    ;   strip_module(Goal, Module, Plain),
        throw(error(assertion_failed(Module:Plain), _))
    ).

time(Goal) :-
    '$start_stopwatch',
    duplicate_term(first(true), Box),
    (   catch(Goal, Ball, (report_once(Box), throw(Ball))),
        report_once(Box)
    ;   report_once(Box),
        fail
    ).

report_once(Box) :- ( Box = first(true) -> nb_setarg(1, Box, false), '$report_stopwatch' ; true ).

statistics(Key, Value) :-
    must_be(atom, Key),
    (   memberchk(Key, [cputime, process_cputime]) ->  Value is cputime
    ;   Key == inferences ->  '$inferences'(Value)
    ;   memberchk(Key, [runtime, walltime, system_time])
    ->  Now is truncate(cputime * 1000),
        since_last(Key, Now, Value)
    ;   Key == real_time ->  Now is realtime, since_last(Key, Now, Value)
    ;   '$unsupported'(statistics(Key))
    ).

since_last(Key, Now, [Now, Elapsed]) :-
    atom_concat('$statistics_', Key, Counter),
    flag(Counter, Last, Now),
    Elapsed is max(0, Now - Last).

% The inference limit stands in for the time limit. Reading the clock keeps a proof from
% resting on a goal that might have run out of time.
call_with_time_limit(Seconds, Goal) :-
    must_be(number, Seconds),
    get_time(_),
    ( Seconds > 0 -> once(Goal) ; throw(time_limit_exceeded) ).

% A proof covers every outcome of chance, and so every seed. A refutation may need another seed.
set_random(Option) :-
    must_be(ground, Option),
    ( memberchk(Option, [seed(_), state(_), float_precision(_)]) -> true ; type_error(random_option, Option) ),
    (   Option = seed(Seed), Seed \== random
    ->  '$harmless_caveat'('the seed is ignored, so this may draw numbers that SWI-Prolog never would')
    ;   true
    ).

set_stream(Stream, Property) :-
    (   memberchk(Property, [encoding(_), buffer(_), tty(_), newline(_)])
    ->  ( is_stream(Stream) -> true ; existence_error(stream, Stream) )
    ;   '$unsupported'(set_stream(Property))
    ).

% What initialization(main, main) starts in a script that has no main/0 of its own.
main :-
    current_prolog_flag(argv, Arguments),
    user:main(Arguments).

det(_).
expects_dialect(swi).
garbage_collect.
license(_).
set_prolog_stack(_, _).
statistics.
trim_stacks.
volatile(_).
