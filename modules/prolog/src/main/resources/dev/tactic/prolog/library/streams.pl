% Collecting output, reading lines, and the Edinburgh forms of input.
:- module(streams,
          [ ansi_format/3, get/1, get/2, get0/1, get0/2, get_single_char/1, prompt/2, prompt1/1,
            read_line_to_codes/2, read_line_to_string/2, read_stream_to_codes/2, read_string/3,
            read_string/5, readln/1, see/1, seeing/1, seen/0, skip/1, skip/2, stream_property/2,
            tell/1, telling/1, told/0, tty_clear/0, ttyflush/0, with_output_to/2 ]).
:- meta_predicate with_output_to(?, 0).

with_output_to(Sink, Goal) :-
    (   '$open_capture'(Sink, Stream)
    ->  catch(redirected(Stream, Goal, Succeeded), Ball, (close(Stream), throw(Ball))),
        (   Succeeded == true
        ->  '$captured'(Stream, Sink)
        ;   close(Stream),
            fail
        )
    ;   redirected(Sink, Goal, Succeeded),
        Succeeded == true
    ).

redirected(Stream, Goal, Succeeded) :-
    current_output(Before),
    set_output(Stream),
    catch(outcome(Goal, Succeeded), Ball, true),
    set_output(Before),
    ( var(Ball) -> true ; throw(Ball) ).

% A clause of its own: inside catch/3, truth/2 would look for the program's goal in this module.
outcome(Goal, Succeeded) :- ( Goal -> Succeeded = true ; Succeeded = false ).

% Colours are left out: what a program prints is shown as plain text.
ansi_format(_, Template, Arguments) :- format(Template, Arguments).

% Only the standard streams are described.
stream_property(Stream, Property) :-
    (   var(Stream) ->  true
    ;   memberchk(Stream, [user_input, user_output, user_error]) ->  true
    ;   is_stream(Stream) ->  '$unsupported'('stream_property/2 of an opened stream')
    ;   domain_error(stream, Stream)
    ),
    (   \+ \+ standard_property(_, Property)
    ->  standard_property(Stream, Property)
    ;   functor(Property, Name, Arity),
        functor(General, Name, Arity),
        \+ standard_property(_, General),
        '$unsupported'(stream_property(Name/Arity))
    ).

standard_property(user_input, Property) :- member(Property, [mode(read), input]).
standard_property(user_output, Property) :- member(Property, [mode(append), output]).
standard_property(user_error, Property) :- member(Property, [mode(append), output]).
standard_property(Stream, Property) :-
    member(Stream, [user_input, user_output, user_error]),
    member(Property, [alias(Stream), type(text), reposition(false), encoding(utf8), tty(false)]).

tty_clear.

ttyflush.

prompt('|: ', _).

prompt1(_).

read_line_to_codes(Stream, Line) :-
    read_until(Stream, `\n`, Stop, Codes),
    (   Stop == -1, Codes == [] ->  Line = end_of_file
    ;   append(Front, `\r`, Codes) ->  Line = Front
    ;   Line = Codes
    ).

read_line_to_string(Stream, Line) :-
    read_string(Stream, "\n", "\r", Stop, String),
    ( Stop == -1, String == "" -> Line = end_of_file ; Line = String ).

read_stream_to_codes(Stream, Codes) :- read_until(Stream, [], _, Codes).

read_string(Stream, Stops, Padding, Stop, String) :-
    text_to_string(Stops, StopText),
    string_codes(StopText, StopCodes),
    read_until(Stream, StopCodes, Found, Codes),
    split_string(Codes, "", Padding, [String]),
    Stop = Found.

read_string(Stream, Length, String) :-
    (   var(Length)
    ->  read_stream_to_codes(Stream, Codes),
        length(Codes, Length)
    ;   must_be(nonneg, Length),
        findall(Code, (between(1, Length, _), get_code(Stream, Code), Code >= 0), Codes)
    ),
    string_codes(Read, Codes),
    String = Read.

read_until(Stream, Stops, Stop, Codes) :-
    get_code(Stream, Code),
    (   memberchk(Code, [-1|Stops])
    ->  Stop = Code, Codes = []
    ;   Codes = [Code|More],
        read_until(Stream, Stops, Stop, More)
    ).

% A line as a list of numbers, words and single marks.
readln(Tokens) :-
    read_line_to_codes(current_input, Codes),
    ( Codes == end_of_file -> Tokens = [] ; tokens(Codes, Found), Tokens = Found ).

tokens([], []).
tokens([Code|Codes], Tokens) :-
    (   Code =< 32
    ->  tokens(Codes, Tokens)
    ;   ( code_type(Code, csym) -> word(Codes, Letters, Rest) ; Letters = [], Rest = Codes ),
        name(Token, [Code|Letters]),
        Tokens = [Token|More],
        tokens(Rest, More)
    ).

word([Code|Codes], [Code|Letters], Rest) :- code_type(Code, csym), !, word(Codes, Letters, Rest).
word(Rest, [], Rest).

get0(Code) :- get_code(Code).
get0(Stream, Code) :- get_code(Stream, Code).

get(Code) :- get(current_input, Code).

get(Stream, Code) :-
    get_code(Stream, Next),
    ( between(0, 32, Next) -> get(Stream, Code) ; Code = Next ).

% Input comes a line at a time, so this is the first character of a line that is not blank.
get_single_char(Code) :-
    read_until(user_input, `\n`, Stop, Codes),
    ( member(First, Codes), First > 32 -> Code = First ; Code = Stop ).

skip(Char) :- skip(current_input, Char).

skip(Stream, Char) :- '$character_code'(Char, Code), read_until(Stream, [Code], _, _).

see(Source) :-
    ( is_stream(Source) -> Stream = Source ; open(Source, read, Stream) ),
    set_input(Stream).

seeing(Stream) :- current_input(Now), edinburgh_name(Now, Stream).

seen :- current_input(Stream), close(Stream).

tell(Sink) :- must_be(nonvar, Sink), ( is_stream(Sink) -> set_output(Sink) ; '$forbid'(tell/1) ).

telling(Stream) :- current_output(Now), edinburgh_name(Now, Stream).

told :- set_output(user_output).

edinburgh_name(Stream, Name) :-
    ( memberchk(Stream, [user_input, user_output]) -> Name = user ; Name = Stream ).
