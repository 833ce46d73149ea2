% What a program in the `rows` convention may use without defining it.
% A board is a list of rows of 1, 0, and - for a free cell.
% Library calls name their module, since the program may have its own nth1/3 or member/2.

:- dynamic board/1.

%! get(?Board, ?Row, ?Col, ?Piece)
%  What a cell holds. Cells come row by row.
get(Board, Row, Col, Piece) :-
    homework_cell(Board, Row, Col),
    lists:nth1(Row, Board, Cells),
    lists:nth1(Col, Cells, Piece).

%! update(?Board, ?Piece, ?Row, ?Col, ?After)
%  After is Board with Piece in a cell that was free.
update(Board, Piece, Row, Col, After) :-
    homework_cell(Board, Row, Col),
    lists:nth1(Row, Board, Cells, OtherRows),
    lists:nth1(Col, Cells, -, OtherCells),
    lists:nth1(Col, NewCells, Piece, OtherCells),
    lists:nth1(Row, After, NewCells, OtherRows).

% A cell off the board is a failure and no error. An unknown board is 3x3.
homework_cell(Board, Row, Col) :-
    ( var(Board) -> Board = [[_,_,_], [_,_,_], [_,_,_]] ; true ),
    ( integer(Row) -> Row > 0 ; var(Row) ),
    ( integer(Col) -> Col > 0 ; var(Col) ).

%! reset
%  Empties the current board.
reset :- homework_keep([[-,-,-], [-,-,-], [-,-,-]]).

%! show
%  Prints the current board.
show :-
    homework_board(Board),
    forall(lists:member(Cells, Board),
           ( atomic_list_concat(Cells, ' ', Text), writeln(Text) )).

%! put(+Piece, +Row, +Col)
%  Plays 1 or 0 on the current board and prints it. Fails unless the cell is free.
put(Piece, Row, Col) :-
    lists:member(Piece, [0, 1]),
    homework_board(Board),
    update(Board, Piece, Row, Col, After),
    !,
    homework_keep(After),
    show.

%! make_move(+Piece)
%  Plays what move/4 chooses.
make_move(Piece) :-
    homework_board(Board),
    move(Board, Piece, Row, Col),
    put(Piece, Row, Col),
    !.

% The first game needs no reset.
homework_board(Board) :-
    ( board(_) -> true ; reset ),
    once(board(Board)).

homework_keep(Board) :-
    retractall(board(_)),
    assertz(board(Board)).
