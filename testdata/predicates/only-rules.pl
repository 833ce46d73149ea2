% The rules of the game, and no player. Neither a list of moves nor a count is one.
line(1,2,3). line(4,5,6). line(7,8,9). line(1,4,7). line(2,5,8). line(3,6,9). line(1,5,9). line(3,5,7).
legal(Board, Mark, Next) :- nth1(Cell, Board, 0, Rest), nth1(Cell, Next, Mark, Rest).
winner(Board, Mark) :- member(Mark, [1, 2]), line(A, B, C), nth1(A, Board, Mark), nth1(B, Board, Mark), nth1(C, Board, Mark).
total([], 0).
total([Mark|Marks], Sum) :- total(Marks, Rest), Sum is Mark + Rest.
