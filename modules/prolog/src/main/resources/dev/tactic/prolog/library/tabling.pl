:- module(tabling, ['$tabled_call'/2, '$tabled_call'/3]).

% The one clause of a tabled predicate calls this. AnswerTables.java stores the answers.
'$tabled_call'(Module, Goal) :-
    '$table'(Module, Goal, Call, Answer, Worker),
    (   Worker == []
    ->  true
    ;   catch(fill(Call, Answer, Worker), Ball, ( '$table_abandon'(Call), throw(Ball) ))
    ),
    '$table_answer'(Call, Goal).

% The same for the tracer, which runs the clauses itself.
'$tabled_call'(Module, Goal, Frame) :-
    '$table'(Module, Goal, Call, Answer, Worker),
    (   Worker == []
    ->  true
    ;   catch(fill(Call, Answer, '$traced_clauses'(Frame, Worker)), Ball,
              ( '$table_abandon'(Call), throw(Ball) ))
    ),
    '$table_answer'(Call, Goal).

fill(Call, Answer, Worker) :-
    repeat,
    '$table_round'(Call),
    forall(Worker, '$table_add'(Call, Answer)),
    '$table_done'(Call),
    !.
