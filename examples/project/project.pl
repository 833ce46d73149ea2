% A term project: a whole game of noughts and crosses, built in parts.
%
%     tactic check submissions/complete.pl --assignment project.pl
%     tactic grade submissions --assignment project.pl --out results
%
% A board is a list of nine cells, row by row. Each is x, o, or e while it is empty. Students write:
%
%     empty_board(-Board)                 the board before the first move
%     place(+Board, ?Cell, +Mark, -After) Mark goes into Cell, from 1 to 9, which must be empty
%     winner(+Board, ?Mark)               Mark has three in a line
%     stalemate(+Board)                   every line holds both marks, so nobody can win
%     two_people                          a game between two people
%     against_computer                    a game in which the person is x and the computer o
%
% and a page on how their computer chooses.

title('Noughts and crosses').
start(against_computer).

check(representation, tests(board), 15).
check(winning, tests(winning), 15).
check('two people', keeps_rules(two_people), 10).
check('bad moves', refuses_bad_moves(two_people), 5).
check('against the computer', keeps_rules, 15).
check(takes_wins, 5).
check(blocks, 5).
check(never_loses(o), 5).
check('quick moves', move_inferences(100_000), 5).
check(stalemate, tests(stalemate), 10).
check(report, by_hand, 10).

hidden(stalemate).

:- begin_tests(board).
test(empty, Board == [e,e,e, e,e,e, e,e,e]) :- empty_board(Board).
test(placing, After == [x,e,e, e,o,e, e,e,e]) :- once(place([x,e,e, e,e,e, e,e,e], 5, o, After)).
test(taken, fail) :- place([x,e,e, e,e,e, e,e,e], 1, o, _).
:- end_tests(board).

:- begin_tests(winning).
test(row, Mark == x) :- once(winner([o,o,e, x,x,x, e,e,e], Mark)).
test(column, Mark == o) :- once(winner([x,x,o, e,x,o, e,e,o], Mark)).
test(rising_diagonal, Mark == x) :- once(winner([o,o,x, e,x,e, x,e,e], Mark)).
test(empty_cells_win_nothing, fail) :- winner([x,o,e, e,e,e, e,e,e], _).
:- end_tests(winning).

:- begin_tests(stalemate).
test(before_the_board_is_full) :- once(stalemate([x,o,x, x,o,o, o,x,e])).
test(one_line_is_open, fail) :- stalemate([x,o,x, o,o,x, e,x,e]).
:- end_tests(stalemate).
