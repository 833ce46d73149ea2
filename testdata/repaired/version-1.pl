% Added by tactic repair: the exceptions in exception_picture/3 come first.
:- discontiguous plan/3.
plan('An exception: my usual plans would go wrong from here', Row, Col) :-
    exception_cell(Row, Col).

% A strategy to build on, in the `plans` convention. It plays on any board.
%
%     tactic play --x examples/starter-plans.pl
%     tactic verify examples/starter-plans.pl
%
% Tactic tells the program what it sees:
%
%     cell(Row, Col, Mark)      Mark is x, o, or e for an empty cell
%     me(Mark), opponent(Mark)
%     size(Rows, Cols), line_length(K)
%     line([Row-Col, ...])      each run of cells that wins
%     aligned([cell(Row, Col, Mark), ...])     the same runs, with their marks

%! plan(-Why, -Row, -Col)
%  The first plan that applies is played, and Why is the reason given for it.
plan('I can win', Row, Col) :- me(Me), completes(Me, Row, Col).
plan('I must block', Row, Col) :- opponent(Them), completes(Them, Row, Col).
% These three can be beaten. Your plans go here: what about the centre, or a fork?
plan('Any cell will do', Row, Col) :- cell(Row, Col, e).

%! completes(+Mark, -Row, -Col)
%  The cell is empty, and the rest of some line through it is all Mark's.
completes(Mark, Row, Col) :-
    aligned(Line),
    select(cell(Row, Col, e), Line, Others),
    all_marked(Others, Mark).

all_marked([], _).
all_marked([cell(_, _, Mark)|Cells], Mark) :- all_marked(Cells, Mark).

% Added by tactic repair, for 3x3, line 3 and the goal never-loses.
%
% exception_picture(board(Rows, Cols, Length), Seat, Picture)
% Where the board looks like a picture, turned or mirrored in any way, play *.

% Instead of 'Any cell will do'
exception_picture(board(3, 3, 3), x,
    [[-,-,-],
     [-,*,-],
     [-,-,-]]).

% Instead of 'Any cell will do'
exception_picture(board(3, 3, 3), x,
    [[o,x,-],
     [*,x,-],
     [-,o,-]]).

% Instead of 'Any cell will do'
exception_picture(board(3, 3, 3), o,
    [[x,-,-],
     [-,*,-],
     [-,-,-]]).

% Instead of 'Any cell will do'
exception_picture(board(3, 3, 3), o,
    [[-,x,-],
     [-,*,-],
     [-,-,-]]).

% Instead of 'Any cell will do'
exception_picture(board(3, 3, 3), o,
    [[x,-,*],
     [-,o,x],
     [-,-,-]]).

% Instead of 'Any cell will do'
exception_picture(board(3, 3, 3), o,
    [[-,*,x],
     [-,o,-],
     [x,-,-]]).

% Instead of 'Any cell will do'
exception_picture(board(3, 3, 3), o,
    [[o,-,*],
     [-,x,-],
     [-,-,x]]).

% Instead of 'Any cell will do'
exception_picture(board(3, 3, 3), o,
    [[-,-,*],
     [-,o,x],
     [-,x,-]]).

% How a picture is found on the board.
exception_cell(Row, Col) :-
    size(Rows, Cols),
    line_length(Length),
    me(Me),
    exception_picture(board(Rows, Cols, Length), Me, Picture),
    exception_view(Rows, Cols, View),
    exception_fits(Picture, 1, 1, View, Row, Col).
exception_fits([], _, _, _, _, _).
exception_fits([[]|Below], R, _, View, Row, Col) :-
    Next is R+1,
    exception_fits(Below, Next, 1, View, Row, Col).
exception_fits([[Symbol|Symbols]|Below], R, C, View, Row, Col) :-
    exception_image(View, R, C, SeenRow, SeenCol),
    exception_shows(Symbol, SeenRow, SeenCol, Row, Col),
    Next is C+1,
    exception_fits([Symbols|Below], R, Next, View, Row, Col).
exception_shows(x, R, C, _, _) :- cell(R, C, x).
exception_shows(o, R, C, _, _) :- cell(R, C, o).
exception_shows(-, R, C, _, _) :- cell(R, C, e).
exception_shows(*, R, C, R, C) :- cell(R, C, e).
exception_view(_, _, view(keep, Down, Across)) :- exception_choice(Down), exception_choice(Across).
exception_view(Side, Side, view(flip, Down, Across)) :-
    exception_choice(Down),
    exception_choice(Across).
exception_choice(keep).
exception_choice(flip).
exception_image(view(Diagonal, Down, Across), R, C, Row, Col) :-
    size(Rows, Cols),
    exception_turn(Diagonal, R, C, TurnedRow, TurnedCol),
    exception_mirror(Down, Rows, TurnedRow, Row),
    exception_mirror(Across, Cols, TurnedCol, Col).
exception_turn(keep, R, C, R, C).
exception_turn(flip, R, C, C, R).
exception_mirror(keep, _, R, R).
exception_mirror(flip, Side, R, Row) :- Row is Side+1-R.
