% How long SWI-Prolog takes for each engine workload.
%
%   swipl -O time-workloads.pl
%
% Prints each name with its CPU seconds: the mean of two runs, after one to warm up.

:- ensure_loaded(workloads).
:- initialization(main, main).

main(_) :-
    forall(clause(workload(Name), _),
           (   once(workload(Name)),
               statistics(cputime, Start),
               forall(between(1, 2, _), workload(Name)),
               statistics(cputime, End),
               Seconds is (End - Start) / 2,
               format('~w ~6f~n', [Name, Seconds])
           )).
