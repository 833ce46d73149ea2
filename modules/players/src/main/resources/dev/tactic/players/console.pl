% Shows a top level's current board to a program of any convention, and asks it for its move.
% The board is the homework's board/1: rows of 1, 0 and -.
:- module(console,
          [ '$console_question'/4, '$console_answer'/5, '$console_position'/3, '$console_follow'/0,
            '$console_belief'/1, '$console_empty'/1, '$console_keep'/2,
            cell/3, me/1, opponent/1, size/2, line_length/1, line/1, aligned/1, x/1, o/1 ]).

% Asking for a move.

%! '$console_question'(+Board, +Piece, -Goal, -Answer)
%  Goal asks the loaded program where Piece should go, and leaves the cell in Answer.
'$console_question'(Board, Piece, Goal, Answer) :-
    ( nb_current('$console_turn', _-_) -> unknown(move/4) ; true ),
    way_in(Way),
    question(Way, Board, Piece, Goal, Answer).

% The way that verify would take. Where the host cannot tell, the entries that are defined decide.
way_in(Way) :-
    findall(Convention, defines(Convention), Defined),
    (   Defined == [], \+ '$anything_loaded' -> Way = homework
    ;   '$console_way'(Found) -> Way = Found
    ;   memberchk(rows, Defined) -> Way = rows
    ;   Defined = [First|_] -> Way = First
    ;   Why = 'no player was found in what is loaded',
        throw(error(existence_error(procedure, move/4), context(_, Why)))
    ).

defines(list) :- ( has_clauses(adapter_choose(_, _, _)) -> true ; has_clauses(choose(_, _, _)) ).
defines(plans) :- has_clauses(plan(_, _, _)).
defines(rows) :- \+ \+ ( has_clauses(move(_, _, _, _)), \+ stand_in ).
defines(facts) :- has_clauses(move(_)).

has_clauses(Head) :- predicate_property(user:Head, number_of_clauses(Count)), Count > 0, !.

stand_in :- clause(user:move(_, _, _, _), console_move(_, _, _, _)).

question(rows, Board, Piece, move(Board, Piece, Row, Col), any(Row, Col)) :- !.
question(homework, Board, Piece, '$homework_move'(Board, Piece, Row, Col), any(Row, Col)) :- !,
    format(user_error, '% No program is loaded, so the built-in player homework moves.~n', []).
question(Way, Board, Piece, Goal, Answer) :-
    must_be(oneof([0, 1]), Piece),
    ( is_board(Board) -> true ; domain_error(board, Board) ),
    b_setval('$console_turn', Board-Piece),
    '$console_follow',
    entry(Way, Goal, Answer).

entry(list, call(Name, Cells, Me, Cell), cell(Cell)) :-
    ( has_clauses(adapter_choose(_, _, _)) -> Name = adapter_choose ; Name = choose ),
    findall(Mark, belief(cell(_, _, Mark)), Cells),
    belief(me(Me)).
entry(plans, plan(_, Row, Col), place(Row, Col)).
entry(facts, move(Cell), cell(Cell)).
entry(seat, '$console_seat'(Rows, Cols, Length, Cells, Cell), cell(Cell)) :-
    geometry(Rows, Cols, Length, _),
    findall(Mark, belief(cell(_, _, Mark)), Cells).

%! '$console_answer'(+Answer, +Board, -Row, -Col, -Final)
%  The homework's make_move/1 tries each answer of move/4. Elsewhere the first is final.
'$console_answer'(any(Row, Col), _, Row, Col, false) :- !.
'$console_answer'(Answer, Board, Row, Col, true) :-
    b_setval('$console_turn', none),
    (   place(Answer, Board, Row, Col), nth1(Row, Board, Cells), nth1(Col, Cells, -)
    ->  true
    ;   ( Answer = cell(Named) -> true ; Answer = place(R, C), Named = R-C ),
        throw(error(domain_error(free_cell, Named), _))
    ).

place(place(Row, Col), _, Row, Col) :- integer(Row), Row > 0, integer(Col), Col > 0.
place(cell(Cell), [First|_], Row, Col) :-
    integer(Cell),
    Cell > 0,
    length(First, Cols),
    Row is (Cell - 1) // Cols + 1,
    Col is (Cell - 1) mod Cols + 1.

unknown(Indicator) :- throw(error(existence_error(procedure, Indicator), _)).

% The current position.

'$console_position'(Text, Length, Board) :-
    '$console_read'(Text, Length, Board, Geometry),
    nb_setval('$console_geometry', Geometry).

'$console_empty'(Empty) :-
    turn(Board, _),
    findall(Row, ( member(Cells, Board), findall(-, member(_, Cells), Row) ), Empty).

'$console_keep'(Board, Geometry) :-
    nb_setval('$console_geometry', Geometry),
    retractall(user:board(_)),
    assertz(user:board(Board)).

%! turn(-Board, -Piece)
%  The move that is being asked for; else the current board, and the piece with fewer marks.
turn(Board, Piece) :- nb_current('$console_turn', Board-Piece), !.
turn(Board, Piece) :-
    (   clause(user:board(Board), true), is_board(Board)
    ->  true
    ;   Board = [[-,-,-], [-,-,-], [-,-,-]]
    ),
    ( lead(Board, 1, Lead), Lead > 0 -> Piece = 0 ; Piece = 1 ).

is_board(Board) :-
    ground(Board),
    is_list(Board),
    Board = [First|_],
    forall(member(Row, Board),
           ( is_list(Row), same_length(Row, First), subset(Row, [1, 0, -]) )).

% How many more marks Piece has than the other.
lead(Board, Piece, Lead) :-
    append(Board, Cells),
    aggregate_all(count, member(Piece, Cells), Own),
    aggregate_all(count, ( member(Other, Cells), integer(Other), Other \== Piece ), Others),
    Lead is Own - Others.

% The homework lets either piece begin. In the other conventions, whoever began is x.
marks(Board, Piece, Mine, Theirs) :-
    lead(Board, Piece, Lead),
    ( Lead >= 0 -> Mine = x, Theirs = o ; Mine = o, Theirs = x ).

geometry(Rows, Cols, Length, Lines) :-
    turn(Board, _),
    Board = [First|_],
    length(Board, Rows),
    length(First, Cols),
    (   nb_current('$console_geometry', geometry(Rows, Cols, Length0, Lines0))
    ->  true
    ;   '$console_geometry'(Rows, Cols, Geometry),
        nb_setval('$console_geometry', Geometry),
        Geometry = geometry(_, _, Length0, Lines0)
    ),
    Length = Length0,
    Lines = Lines0.

% Beliefs. A program that follows another convention gets the error that it would get in a game.

cell(Row, Col, Mark) :- given(plans, cell(Row, Col, Mark)).
me(Mark) :- given(plans, me(Mark)).
opponent(Mark) :- given(plans, opponent(Mark)).
size(Rows, Cols) :- given(plans, size(Rows, Cols)).
line_length(Length) :- given(plans, line_length(Length)).
line(Places) :- given(plans, line(Places)).
aligned(Cells) :- given(plans, aligned(Cells)).
x(Cell) :- given(facts, x(Cell)).
o(Cell) :- given(facts, o(Cell)).

% With no entry yet, a directive may be asking while its file loads.
given(Convention, Belief) :-
    (   ( defines(Convention) ; \+ defines(_) )
    ->  findall(Belief, belief(Belief), Answers),
        member(Belief, Answers)
    ;   functor(Belief, Name, Arity),
        unknown(Name/Arity)
    ).

belief(cell(Row, Col, Mark)) :-
    turn(Board, Piece),
    marks(Board, Piece, Mine, Theirs),
    nth1(R, Board, Cells),
    Row = R,
    nth1(C, Cells, Held),
    Col = C,
    ( Held == (-) -> Mark = e ; Held == Piece -> Mark = Mine ; Mark = Theirs ).
belief(me(Mark)) :- turn(Board, Piece), marks(Board, Piece, Mine, _), Mark = Mine.
belief(opponent(Mark)) :- turn(Board, Piece), marks(Board, Piece, _, Theirs), Mark = Theirs.
belief(size(Rows, Cols)) :- geometry(R, C, _, _), Rows-Cols = R-C.
belief(line_length(Length)) :- geometry(_, _, Length, _).
belief(line(Places)) :- geometry(_, _, _, Lines), member(Places, Lines).
belief(aligned(Cells)) :- belief(line(Places)), maplist(holds, Places, Cells).
belief(x(Cell)) :- belief(me(Mark)), marked(Mark, Cell).
belief(o(Cell)) :- belief(opponent(Mark)), marked(Mark, Cell).

holds(Row-Col, cell(Row, Col, Mark)) :- user:cell(Row, Col, Mark).

marked(Mark, Cell) :-
    belief(size(_, Cols)),
    belief(cell(Row, Col, Mark)),
    Number is (Row - 1) * Cols + Col,
    Cell = Number.

%! '$console_follow'
%  A file's own sample facts, or its dynamic declaration, hide the beliefs above. As in a game,
%  they are replaced.
'$console_follow' :-
    forall(( replaceable(Convention, Belief), defines(Convention), is_sample(Belief) ),
           replace(Belief)),
    forall(( member(Belief, [line(_), aligned(_)]), defines(plans), is_only_declared(Belief) ),
           assertz(user:(Belief :- '$console_belief'(Belief)))).

'$console_belief'(Belief) :- belief(Belief).

is_only_declared(Belief) :-
    functor(Belief, Name, Arity),
    current_predicate(user:Name/Arity),
    \+ clause(user:Belief, _),
    dynamic(user:Name/Arity).

replaceable(plans, cell(_, _, _)).
replaceable(plans, me(_)).
replaceable(plans, opponent(_)).
replaceable(plans, size(_, _)).
replaceable(plans, line_length(_)).
replaceable(facts, x(_)).
replaceable(facts, o(_)).

is_sample(Belief) :-
    functor(Belief, Name, Arity),
    current_predicate(user:Name/Arity),
    ( memberchk(Name, [cell, x, o]) -> true ; \+ ( clause(user:Belief, Body), Body \== true ) ).

replace(Belief) :-
    functor(Belief, Name, Arity),
    dynamic(user:Name/Arity),
    retractall(user:Belief),
    forall(belief(Belief), assertz(user:Belief)).
