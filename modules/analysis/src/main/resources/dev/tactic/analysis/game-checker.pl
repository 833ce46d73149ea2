
% A program with its own game is not asked for moves. The game is played, through every line that
% the proof typed, and each screen must be the one from which Tactic read the table's move.

:- use_module(library(prolog_stream)).
:- use_module(library(readutil)).
:- discontiguous keys/3.
:- dynamic at/3, printed/1, pending/1, starved/0.

game_agrees(N, Me, Claim) :-
    forall(needed(N, Claim, Cells), covered(N, Me, Cells)),
    (   exists_source(library(unix))
    ->  use_module(library(unix)), set_prolog_gc_thread(false), in_fork(play_game(N, any))
    ;   forall(( screen(N, Last, _, _, _, _), \+ screen(N, _, Last, _, _, _) ), in_new_process([N, Last]))
    ),
    !.
game_agrees(_, _, _) :- leave(1).

in_fork(Goal) :- fork(Id), ( Id == child -> Goal ; wait(Id, exited(10)) ).

% The games after which the program is claimed to move. Their lines must be among the screens.
needed(N, proved(_), Cells) :- move(N, Key, _), split_string(Key, " ", "", Words),
    convlist([Word, Cell]>>number_string(Cell, Word), Words, Cells).
needed(_, game(Game, loses), Cells) :- append(Cells, [_], Game).

covered(N, Me, Cells) :- game(N, _, Menu),
    findall(Lines, ( nth0(Ply, Cells, Cell), nth0(Side, [o, x], Me), Ply mod 2 =:= Side, keys(N, Cell, Lines) ), Moves),
    append([Menu|Moves], Typed),
    ( leads_on(N, 1, Typed) -> true ; format(user_error, 'As ~w, no screen follows ~q~n', [Me, Typed]), fail ).

leads_on(N, Id, Lines) :- screen(N, Id, _, _, _, End), ( Lines == [] ; End == over ), !.
leads_on(N, Id, [Line|Lines]) :- screen(N, Next, Id, Line, _, _), leads_on(N, Next, Lines).

% Plays towards one last screen. For any, the process forks at each question, once for each answer.
play_game(N, Last) :- game(N, Text, _), term_string(Goal, Text, [module(user)]),
    open_prolog_stream(certificate, read, In, []), set_stream(In, eof_action(reset)),
    set_stream(In, alias(user_input)), set_input(In),
    open_prolog_stream(certificate, write, Out, []), set_stream(Out, buffer(false)),
    set_stream(Out, alias(user_output)), set_output(Out), set_prolog_flag(tty_control, false),
    wrap_predicate(system:halt(_), certificate, _, certificate:stops(ends)),
    forall(reader(Head), wrap_predicate(Head, certificate, Read, certificate:reads(Read))),
    assertz(at(N, 1, Last)),
    catch(ignore(user:Goal), Ball, true),
    ( var(Ball) -> stops(ends) ; stops(error) ).

stream_write(_, Text) :- assertz(printed(Text)),
    ( at(N, Id, _), screen(N, Id, _, _, _, over), shows(N, Id, over) -> done(10) ; true ).
stream_read(_, Typed) :- ( retract(pending(Typed)) -> true ; assertz(starved), Typed = "" ).
stream_close(_).

% A process cannot fork while it holds a stream, so a read that lacks a line is left and tried again.
reads(Read) :-
    (   catch(Read, Ball, ( starved -> fail ; throw(Ball) )), \+ starved
    ->  true
    ;   starved, retractall(starved), next_line, reads(Read)
    ).
reader(read_util:Head) :- between(2, 3, Arity), functor(Head, read_line_to_codes, Arity).
reader(system:Head) :-
    member(Name, [read, read_term, read_string, get, get0, get_char, get_code, get_single_char,
                  peek_char, peek_code, skip, at_end_of_stream]),
    current_predicate(Name, system:Head).

next_line :- compared(waits), retract(at(N, Id, Last)), retractall(printed(_)),
    (   screen(N, Next, Id, Line, _, _), is_taken(N, Next, Last)
    ->  assertz(at(N, Next, Last)), string_concat(Line, "\n", Typed), assertz(pending(Typed))
    ;   done(10)
    ).

is_taken(_, _, any) :- !, fork(Id), ( Id == child -> true ; \+ wait(Id, exited(10)), done(1) ).
is_taken(N, Id, Last) :- ( Id == Last -> true ; screen(N, Last, Before, _, _, _), is_taken(N, Id, Before) ).

stops(End) :- compared(End), done(10).
done(Status) :- retractall(at(_, _, _)), leave(Status).

compared(End) :- at(N, Id, _), shows(N, Id, End), !.
compared(End) :- at(N, Id, _), claim(N, Me, _, _), screen(N, Id, _, _, Text, Claimed),
    typed(N, Id, [], Lines), shown(Shown),
    format(user_error, 'As ~w, SWI-Prolog differs after the lines ~q.~n', [Me, Lines]),
    format(user_error, '-- program: ~w~n~w~n-- certificate: ~w~n~w~n', [End, Shown, Claimed, Text]),
    done(1).

% Once a game is over, its screen must only begin as claimed: some games never stop.
shows(N, Id, End) :- screen(N, Id, _, _, Text, Claimed), plain(Text, Expected), shown(Raw), plain(Raw, Shown),
    ( Claimed == over -> append(Expected, _, Shown) ; Claimed-Expected == End-Shown ).

shown(Text) :- findall(Piece, printed(Piece), Pieces), atomics_to_string(Pieces, Text).
typed(_, 1, Lines, Lines) :- !.
typed(N, Id, Later, Lines) :- screen(N, Id, Before, Line, _, _), typed(N, Before, [Line|Later], Lines).

% The codes of a text, without a terminal's escape sequences and the numbers of variables. Accented
% letters are all alike, because SWI-Prolog reads a file in Latin-1 otherwise than Tactic does.
plain(Text, Plain) :- string_codes(Text, Codes), phrase(plain(Plain), Codes).
plain(Plain) --> "\e[", skipped(Last), { code_type(Last, alpha), \+ code_type(Last, digit) }, !, plain(Plain).
plain([0'_|Plain]) --> "_", ( "G" ; [] ), digits, !, plain(Plain).
plain([0'?|Plain]) --> [Code], { between(0x80, 0xFF, Code) ; Code =:= 0xFFFD }, !, plain(Plain).
plain([Code|Plain]) --> [Code], !, plain(Plain).
plain([]) --> [].
skipped(Last) --> [Code], ( { Last = Code } ; skipped(Last) ).
digits --> [Code], { code_type(Code, digit) }, ( digits -> [] ; [] ).

% A directive that starts the game is left out of the load, because play_game/2 starts it.
:- multifile user:term_expansion/2.
user:term_expansion(Directive, []) :- ( Directive = (:- _) ; Directive = (?- _) ),
    source_location(Path, Line), file_base_name(Path, File), starts_game(File, Line), !.
