% library(debug): messages that are printed only while their topic is switched on.
:- module(debug_messages, [debug/1, debug/3, debugging/1, nodebug/1]).

debug(Topic) :- nodebug(Topic), topics(Topics), nb_setval('$debug_topics', [Topic|Topics]).

nodebug(Topic) :-
    topics(Topics),
    exclude(subsumes_term(Topic), Topics, Others),
    nb_setval('$debug_topics', Others).

debugging(Topic) :- topics(Topics), member(Active, Topics), copy_term(Active, Topic).

% A message that cannot be formatted must not change what the program does.
debug(Topic, Format, Arguments) :-
    (   \+ \+ debugging(Topic)
    ->  catch(print_message(informational, format(Format, Arguments)),
              Error,
              print_message(warning, Error))
    ;   true
    ).

topics(Topics) :- ( nb_current('$debug_topics', Known) -> Topics = Known ; Topics = [] ).
