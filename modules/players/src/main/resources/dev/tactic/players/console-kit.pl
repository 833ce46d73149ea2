% What a top level has in place of, or beside, homework-kit.pl. A program's own definition wins.

%! make_move(+Piece)
%  Plays what the loaded program chooses, in whatever convention.
make_move(Piece) :-
    homework_board(Board),
    console_move(Board, Piece, Row, Col),
    put(Piece, Row, Col),
    !.

%! move(+Board, +Piece, -Row, -Col)
%  Stands in for the move/4 of a program that has none, and never for a misspelt one.
move(Board, Piece, Row, Col) :- console_move(Board, Piece, Row, Col).

% The goal is called here and not in the library, so that the tracer follows it.
console_move(Board, Piece, Row, Col) :-
    '$console_question'(Board, Piece, Goal, Answer),
    call(Goal),
    '$console_answer'(Answer, Board, Row, Col, Final),
    ( Final == true -> ! ; true ).

%! reset
%  Empties the current board, which keeps its size.
reset :- '$console_empty'(Board), homework_keep(Board).

%! set_position(+Text)
%! set_position(+Text, +LineLength)
%  Makes a position such as 'x../.o./...' the current board, with 1 for x and 0 for o.
set_position(Text) :- set_position(Text, default).
set_position(Text, Length) :-
    '$console_position'(Text, Length, Board),
    homework_keep(Board).

homework_keep(Board) :-
    retractall(board(_)),
    assertz(board(Board)),
    '$console_follow'.
