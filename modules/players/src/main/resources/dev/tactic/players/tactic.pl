:- module(tactic,
          [ board_symbols/3, board_sides/4, board_numbered/2, board_rows/2, board_rows/3,
            board_facts/4, cell_number/4, changed_cell/3,
            winning_chain/4, safe_cell/3, cell_weight/4, heaviest_cell/3, heaviest_safe_cell/3
          ]).

% Conversions, for adapters. Cells is the flat list that choose/3 is given.

%! board_symbols(+Cells, +[X, O, Empty], -Board)
%  The board in other symbols. A variable for Empty gives each empty cell its own.
%  ?- board_symbols([x,e,o], [1,2,0], Board).     Board = [1,0,2]
board_symbols(Cells, Symbols, Board) :- board_sides(Cells, x, Symbols, Board).

%! board_sides(+Cells, +Me, +[Mine, Theirs, Empty], -Board)
%  The same, for a program that always plays one symbol.
%  ?- board_sides([x,e,o], o, [max,min,0], Board).     Board = [min,0,max]
board_sides(Cells, Me, Symbols, Board) :-
    other_mark(Me, Them),
    (   Symbols = [Mine, Theirs, Empty]
    ->  maplist(symbol([Me-Mine, Them-Theirs, e-Empty]), Cells, Board)
    ;   throw(error(domain_error(three_symbols, Symbols), _))
    ).

symbol(Table, Mark, Symbol) :-
    memberchk(Mark-Pattern, Table),
    copy_term(Pattern, Symbol).

%! board_numbered(+Cells, -Board)
%  Each e is replaced by the number of its cell.
%  ?- board_numbered([x,e,e], Board).     Board = [x,2,3]
board_numbered(Cells, Board) :- numbered(Cells, 1, Board).

numbered([], _, []).
numbered([Mark|Marks], Cell, [Symbol|Symbols]) :-
    ( Mark == e -> Symbol = Cell ; Symbol = Mark ),
    Next is Cell + 1,
    numbered(Marks, Next, Symbols).

%! board_rows(?Cells, ?Rows)
%  A square board as a list of rows; or any rows as one list.
board_rows(Cells, Rows) :-
    (   is_list(Cells)
    ->  side(Cells, Side),
        board_rows(Cells, Side, Rows)
    ;   append(Rows, Cells)
    ).

%! board_rows(+Cells, +Width, -Rows)
board_rows([], _, []).
board_rows([Mark|Marks], Width, [Row|Rows]) :-
    length(Row, Width),
    Row = [_|_],
    append(Row, Rest, [Mark|Marks]),
    board_rows(Rest, Width, Rows).

%! cell_number(+Cells, ?Row, ?Col, ?Cell)
%  The numbers of one cell of a square board, all from 1.
cell_number(Cells, Row, Col, Cell) :-
    side(Cells, Side),
    between(1, Side, Row),
    between(1, Side, Col),
    Cell is (Row - 1) * Side + Col.

side(Cells, Side) :-
    length(Cells, Count),
    Side is round(sqrt(Count)),
    ( Side * Side =:= Count -> true ; throw(error(domain_error(square_board, Cells), _)) ).

%! board_facts(+Cells, ?Mark, ?Place, +Fact)
%  Replaces the facts that match Fact by one for each cell that holds Mark.
%  Place is a variable for the cell's number, or Row-Col.
%  ?- board_facts([x,e,x], x, Cell, cross(Cell)).     asserts cross(1) and cross(3)
board_facts(Cells, Mark, Place, Fact) :-
    retractall(user:Fact),
    forall(( nth1(Cell, Cells, Mark), place(Cells, Cell, Place) ), assertz(user:Fact)).

place(_, Cell, Place) :- var(Place), !, Place = Cell.
place(Cells, Cell, Row-Col) :- cell_number(Cells, Row, Col, Cell).

%! changed_cell(+Before, +After, -Cell)
%  The one cell in which two boards differ. Each is a list, a list of rows, or a term b(...).
changed_cell(Before, After, Cell) :-
    symbols(Before, Old),
    symbols(After, New),
    differences(Old, New, 1, [Cell]).

symbols(Board, Symbols) :-
    ( is_list(Board) -> Parts = Board ; Board =.. [_|Parts] ),
    ( maplist(is_row, Parts) -> append(Parts, Symbols) ; Symbols = Parts ).

is_row(Part) :- is_list(Part), Part = [_, _|_].

differences([], [], _, []).
differences([Old|Olds], [New|News], Cell, Cells) :-
    ( Old =@= New -> Cells = Later ; Cells = [Cell|Later] ),
    Next is Cell + 1,
    differences(Olds, News, Next, Later).

% Chains and weights, for plans. They read cell/3, and the board that the game is played on.

%! winning_chain(+Mark, ?Row, ?Col, -Chain)
%  Mark, if it is to move, wins by the threats in Chain, which starts at this cell.
winning_chain(Mark, Row, Col, Chain) :- ask(winning_chain, Mark, Row, Col, Chain).

%! safe_cell(+Mark, ?Row, ?Col)
%  After Mark takes this cell, the other side has no winning chain.
safe_cell(Mark, Row, Col) :- ask(safe_cell, Mark, Row, Col, _).

%! cell_weight(+Mark, ?Row, ?Col, -Weight)
%  How much an empty cell matters to Mark.
cell_weight(Mark, Row, Col, Weight) :- ask(cell_weight, Mark, Row, Col, Weight).

%! heaviest_cell(+Mark, ?Row, ?Col)
%! heaviest_safe_cell(+Mark, ?Row, ?Col)
%  One cell: the lowest among equals.
heaviest_cell(Mark, Row, Col) :- ask(heaviest_cell, Mark, Row, Col, _).
heaviest_safe_cell(Mark, Row, Col) :- ask(heaviest_safe_cell, Mark, Row, Col, _).

ask(Question, _, _, _, _) :-
    current_predicate(user:'$gravity'/0),
    throw(error(permission_error(use, board_with_gravity, Question), _)).
ask(Question, Mark, Row, Col, Detail) :-
    other_mark(Mark, Other),
    % Inside findall/3, these beliefs stay out of the proof.
    findall(R-C-K, once(real_board(R, C, K)), [Rows-Cols-Length]),
    findall(R-C, user:cell(R, C, Mark), Own),
    findall(R-C, user:cell(R, C, Other), Others),
    '$tactic_cell'(Question, view(Rows, Cols, Length, Own, Others), Row, Col, Detail).

% A file's own size/2 counts only where no game gives a board, as in the top level.
real_board(Rows, Cols, Length) :-
    (   current_predicate(user:'$board'/3)
    ->  user:'$board'(Rows, Cols, Length)
    ;   user:size(Rows, Cols), user:line_length(Length)
    ).

other_mark(Mark, Other) :-
    (   Mark == x -> Other = o
    ;   Mark == o -> Other = x
    ;   var(Mark) -> throw(error(instantiation_error, _))
    ;   throw(error(domain_error(x_or_o, Mark), _))
    ).
