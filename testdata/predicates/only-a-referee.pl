% Two people call put/2 in turn, which succeeds on a win. Given no cell, it fills cells until one wins.
:- dynamic holds/2.
holds(-, 1). holds(-, 2). holds(-, 3). holds(-, 4). holds(-, 5).
holds(-, 6). holds(-, 7). holds(-, 8). holds(-, 9).
side(x). side(o).
put(Mark, Cell) :- side(Mark), retract(holds(-, Cell)), assertz(holds(Mark, Cell)), won(Mark).
won(Mark) :- line(A, B, C), holds(Mark, A), holds(Mark, B), holds(Mark, C).
line(1,2,3). line(4,5,6). line(7,8,9). line(1,4,7). line(2,5,8). line(3,6,9). line(1,5,9). line(3,5,7).
