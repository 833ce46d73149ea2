% A homework: a player for 3x3 that decides by rules, in the `rows` convention.
%
%     tactic check starter.pl --assignment hw9.pl
%     tactic grade submissions --assignment hw9.pl --roster roster.csv --out results

title('Homework 9').
convention(rows).
starter('starter.pl').
forbid(library(tactic)).

% Rules need a few thousand inferences a move. These limits leave room for a search too, and end a
% program that loops within seconds.
max_inferences(50_000_000).
seat_inferences(500_000_000).

check(never_loses(x), 30).
check(never_loses(o), 30).
check(takes_wins, 10).
check(blocks, 10).
check('opposite corners', plays('..x/.o./x..', [2, 4, 6, 8]), 10).
check(tests(helpers), 10).

:- begin_tests(helpers).

test(opponent_of_0, Other == 1) :- other(0, Other).
test(opponent_of_1, Other == 0) :- other(1, Other).
test(win_in_a_row, Cell == 1-3) :- win([[1,1,-], [0,0,-], [-,-,-]], 1, Cell).
test(win_on_a_diagonal, Cell == 2-2) :- win([[1,1,0], [-,-,1], [0,-,-]], 0, Cell).
test(no_win, fail) :- win([[1,0,1], [-,0,-], [-,1,-]], 1, _).

:- end_tests(helpers).
