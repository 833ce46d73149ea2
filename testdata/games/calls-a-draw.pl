% Names for the cells, a tall frame, and an early end once no line is open to anyone.
:- [brain].

start :- empty_board(Board), turn(Board).

turn(Board) :-
    frame(Board),
    (   ( over(Board) ; dead(Board) ) -> write('That is it.'), nl
    ;   write('Where? '), read(Name), named(Name, Cell), place(Board, Cell, x, Asked),
        (   ( over(Asked) ; dead(Asked) ) -> write('Nobody can win.'), nl
        ;   sound(Asked, o, Reply), place(Asked, Reply, o, Next), turn(Next)
        )
    ).

dead(Board) :- \+ ( member(Mark, [x, o]), maplist(filled(Mark), Board, Full), three(Full, Mark) ).

filled(Mark, Cell, Filled) :- ( Cell == e -> Filled = Mark ; Filled = Cell ).

named(nw, 1).  named(n, 2).  named(ne, 3).
named(w, 4).   named(c, 5).  named(e, 6).
named(sw, 7).  named(s, 8).  named(se, 9).

frame([]).
frame([A, B, C|Rest]) :-
    maplist(filled(' '), [A, B, C], Row),
    format('   |   |   ~n ~w | ~w | ~w ~n___|___|___~n', Row), frame(Rest).
