% Moves such as b2 on a line of text, rows counted upwards, Enter before each answer, and no last board.
:- [brain].
:- initialization(main, main).

main :- empty_board(Board), person(Board).

person(Board) :-
    format('3 ~w ~w ~w~n2 ~w ~w ~w~n1 ~w ~w ~w~n  a b c~n', Board),
    write('Square: '), read_line_to_codes(user_input, Codes),
    (   Codes = [File, Rank], Cell is 3 * (0'3 - Rank) + File - 0'a + 1,
        between(0'a, 0'c, File), between(1, 9, Cell), place(Board, Cell, x, Next)
    ->  ( over(Next) -> write('Well held.') ; machine(Next) )
    ;   person(Board)
    ).

machine(Board) :-
    write('Press Enter to see my move.'), read_line_to_codes(user_input, _),
    sound(Board, o, Cell), place(Board, Cell, o, Next),
    ( three(Next, o) -> write('Three in a row for me.') ; person(Next) ).
