:- module(certificate, []).
:- set_module(base(system)).    % The program's own member/2 or nth1/4 must not count here.
:- use_module(library(prolog_wrap)).
:- initialization(check, main).
:- style_check(-singleton).
:- discontiguous claim/4, entry/6, game/3.
:- dynamic move/3, text/2, game/3, starts_game/2.

% Each claim is checked in a process of its own, which loads the program afresh. Only a check
% that comes to its end gives the status 10, so a program that halts cannot pass.
check :- current_prolog_flag(argv, []), !,
    forall(claim(N, _, _, _), ( in_new_process([N]) -> true ; halt(1) )).
check :- current_prolog_flag(argv, [Text]), atom_number(Text, N), claim(N, Me, Piece, Claim),
    load_program(Me),
    catch(holds(Claim, seat(N, Me, Piece)), differs(Board, Why), differs(Me, Board, Why)),
    (   game(N, _, Menu)
    ->  game_agrees(N, Me, Claim), atomic_list_concat([' through its game'|Menu], ' ', With)
    ;   Piece == none -> With = '' ; atom_concat(' with the piece ', Piece, With)
    ),
    format(user_error, 'As ~w~w, ~p: SWI-Prolog agrees.~n', [Me, With, Claim]),
    leave(10).
check :- current_prolog_flag(argv, Texts), maplist(atom_number, Texts, [N, Last]), claim(N, Me, _, _),
    load_program(Me), play_game(N, Last).

in_new_process(Arguments) :-
    current_prolog_flag(executable, Swipl), module_property(certificate, file(Self)),
    process_create(Swipl, [Self|Arguments], [stdin(null), stdout(null), process(Id)]),
    process_wait(Id, exit(10)).

differs(Me, Board, Why) :-
    size(_, Cols, _), findall(Text, row_text(Board, Cols, Text), Rows),
    atomic_list_concat(Rows, /, Position),
    format(user_error, 'As ~w, SWI-Prolog differs at ~w: ~p~n', [Me, Position, Why]),
    leave(1).

row_text(Board, Cols, Text) :-
    rows(Board, Cols, [e-'.', x-x, o-o], Rows), member(Row, Rows), atomic_list_concat(Row, Text).

% The claims.

holds(proved(optimal), Seat) :- !, Seat = seat(_, Me, _),
    forall(( legal(Board), to_move(Board, Me), \+ result(Board, _) ),
           undone(( atomic_list_concat(Board, Key), agreed(Seat, Key, Board, Next),
                    expect(keeps_value(Board, Next), Board, gives_up_value) ))).
holds(proved(Goal), Seat) :- empty(Board), every_game(Goal, Seat, [], Board).
holds(game(Cells, End), Seat) :- empty(Board), one_game(Cells, End, Seat, Board).
holds(misplays(Board, Cell), Seat) :-
    expect(legal(Board), Board, illegal_position), plays(Seat, Board, Cell, Next),
    expect(\+ keeps_value(Board, Next), Board, keeps_value).

every_game(Goal, seat(_, Me, _), _, Board) :- result(Board, Result), !,
    expect(( Result == Me ; Result-Goal == draw-never_loses ), Board, result(Result)).
every_game(Goal, Seat, Game, Board) :- Seat = seat(_, Me, _), to_move(Board, Me), !,
    atomic_list_concat(Game, ' ', Key), agreed(Seat, Key, Board, Next),
    play(Board, Cell, Next), append(Game, [Cell], Longer), every_game(Goal, Seat, Longer, Next).
every_game(Goal, Seat, Game, Board) :-
    forall(( play(Board, Cell, Next), append(Game, [Cell], Longer) ),
           undone(every_game(Goal, Seat, Longer, Next))).

one_game([], End, Seat, Board) :- expect(ends(End, Seat, Board), Board, does_not_end_in(End)).
one_game([Cell|Cells], End, Seat, Board) :- Seat = seat(_, Me, _),
    expect(( \+ result(Board, _), play(Board, Cell, Next) ), Board, cannot_play(Cell)),
    ( to_move(Board, Me) -> plays(Seat, Board, Cell, Next) ; true ),
    one_game(Cells, End, Seat, Next).

ends(loses, seat(_, Me, _), Board) :- !, result(Board, Winner), other(Me, Winner).
ends(misses_win, _, Board) :- !, result(Board, draw).
ends(_, seat(N, _, _), _) :- game(N, _, _), !.
ends(Fault, Seat, Board) :- Seat = seat(_, Me, _),
    \+ result(Board, _), to_move(Board, Me), answer(Seat, Board, Answer),
    (   Answer = cell(Cell) -> Fault == illegal_move, \+ ( integer(Cell), Cell > 0, play(Board, Cell, _) )
    ;   functor(Answer, Fault, _)
    ).

agreed(Seat, Key, Board, Next) :- Seat = seat(N, _, _),
    expect(findall(C, move(N, Key, C), [Cell]), Board, not_once_in_table),
    plays(Seat, Board, Cell, Next).

plays(Seat, Board, Cell, Next) :- Seat = seat(N, _, _),
    ( game(N, _, _) -> Answer = cell(Cell) ; answer(Seat, Board, Answer) ),
    expect(Answer == cell(Cell), Board, (program:Answer, certificate:cell(Cell))),
    expect(( integer(Cell), Cell > 0, play(Board, Cell, Next) ), Board, cannot_play(Cell)).

expect(Goal, Board, Why) :- ( Goal -> true ; throw(differs(Board, Why)) ).

% The rules. A board is a list of x, o and e, row by row.

empty(Board) :- size(Rows, Cols, _), N is Rows * Cols, length(Board, N), maplist(=(e), Board).
other(x, o).
other(o, x).
to_move(Board, Mark) :- include(\==(e), Board, Marks), length(Marks, N),
    ( N mod 2 =:= 0 -> Mark = x ; Mark = o ).
play(Board, Cell, Next) :- to_move(Board, Mark), nth1(Cell, Board, e, Rest), nth1(Cell, Next, Mark, Rest).

result(Board, Result) :-
    (   line(Cells), other(Mark, _), forall(member(Cell, Cells), nth1(Cell, Board, Mark))
    ->  Result = Mark
    ;   \+ memberchk(e, Board), Result = draw
    ).

:- table line/1, legal/1, value/2.
line(Cells) :- size(Rows, Cols, Length), Last is Length - 1,
    between(1, Rows, R), between(1, Cols, C), member(DR-DC, [0-1, 1-0, 1-1, 1-(-1)]),
    R + DR * Last =< Rows, End is C + DC * Last, between(1, Cols, End),
    findall(Cell, ( between(0, Last, I), Cell is (R + DR * I - 1) * Cols + C + DC * I ), Cells).

legal(Board) :- empty(Board).
legal(Next) :- legal(Board), \+ result(Board, _), play(Board, _, Next).

% For the side to move: 1 is a win, 0 a draw and -1 a loss.
value(Board, Value) :- result(Board, Result), !, ( Result == draw -> Value = 0 ; Value = -1 ).
value(Board, Value) :- aggregate_all(max(-V), ( play(Board, _, Next), value(Next, V) ), Value).
keeps_value(Board, Next) :- value(Board, Before), value(Next, After), Before =:= -After.

% The program. Its first solution is its move.

answer(seat(N, _, _), Board, Answer) :-
    catch(findall(Cell, once(ask(N, Board, Cell)), Cells), Ball, true),
    ( nonvar(Ball) -> Answer = error(Ball) ; Cells = [Cell] -> Answer = cell(Cell) ; Answer = no_move ).

ask(N, Board, Cell) :- entry(N, Goal, Move, Symbols, Layout, Beliefs),
    size(_, Cols, _), rows(Board, Cols, Symbols, Rows), show(Layout, Goal, Rows),
    forall(member(Belief, Beliefs), give(Goal, Belief, true)),
    user:Goal,
    ( Move = place(Row, Col) -> cell(Row, Col, Cell) ; Move = number(Cell) ).

show(rows(Rows), _, Rows).
show(cells(Cells), _, Rows) :- append(Rows, Cells).
show(facts(Kinds), Goal, Rows) :-
    forall(member(kind(Fact, R, C, Cell, Mark), Kinds),
           give(Goal, Fact, ( nth1(R, Rows, Row), nth1(C, Row, Mark), cell(R, C, Cell) ))).

cell(Row, Col, Cell) :- size(Rows, Cols, _),
    (   integer(Row), integer(Col), between(1, Rows, Row), between(1, Cols, Col)
    ->  Cell is (Row - 1) * Cols + Col
    ;   Cell = Row-Col
    ).

rows([], _, _, []) :- !.
rows(Board, Cols, Symbols, [Row|Rows]) :- length(Marks, Cols), append(Marks, Rest, Board),
    findall(S, ( member(Mark, Marks), memberchk(Mark-S, Symbols) ), Row), rows(Rest, Cols, Symbols, Rows).

% Replaces a belief, in user and in the module of the entry.
give(Entry, Fact, Goal) :-
    predicate_property(user:Entry, implementation_module(Own)), sort([user, Own], Modules),
    functor(Fact, Name, Arity), functor(Any, Name, Arity),
    forall(member(M, Modules),
           ( dynamic(M:Name/Arity), retractall(M:Any), forall(Goal, assertz(M:Fact)) )).

% Runs a goal, and puts back the clauses, global variables, flags and records.
undone(Goal) :- findall(Item, stored(Item), Before), snapshot(Goal),
    forall(stored(Item), clear(Item)), maplist(restore, Before).
stored(global(K, V)) :- nb_current(K, V), \+ sub_atom(K, 0, _, _, $).
stored(flag(K, V)) :- current_flag(K), flag(K, V, V).
stored(record(K, V)) :- recorded(K, V).
clear(global(K, _)) :- nb_delete(K).
clear(flag(K, _)) :- flag(K, _, 0).
clear(record(K, _)) :- forall(recorded(K, _, Ref), erase(Ref)).
restore(global(K, V)) :- nb_setval(K, V).
restore(flag(K, V)) :- flag(K, _, V).
restore(record(K, V)) :- recordz(K, V).

% Reading the keyboard and halting are errors, and so end a directive that starts a game.
load_program(Me) :-
    open_string("", Input), get_char(Input, _), set_stream(Input, eof_action(error)),
    set_stream(Input, alias(user_input)), set_input(Input),
    wrap_predicate(system:halt(_), certificate, _, throw(error(halt_is_not_allowed, _))),
    wrap_predicate(system:sleep(_), certificate, _, true),
    set_prolog_flag(encoding, utf8),
    asserta((user:message_hook(Message, Kind, _) :- certificate:expected(Kind, Message))),
    sources(Me, Sources), maplist(load, Sources).

load(text(Name)) :- text(Name, Lines), atomic_list_concat(Lines, '\n', Text),
    open_string(Text, Stream), load_files(user:Name, [stream(Stream)]).
load(file(Path)) :- module_property(certificate, file(Self)), file_directory_name(Self, Folder),
    absolute_file_name(Path, File, [relative_to(Folder)]),
    ( exists_file(File) -> true ; format(user_error, 'There is no file ~w~n', [File]), leave(1) ),
    file_directory_name(File, Own), working_directory(_, Own),
    load_files(user:File, []).

expected(warning, _).
expected(error, Message) :- sub_term(Part, Message), ground(Part),
    memberchk(Part, [halt_is_not_allowed, past_end_of_stream, library(tactic)]).

leave(Status) :- unwrap_predicate(system:halt/1, certificate), halt(Status).
