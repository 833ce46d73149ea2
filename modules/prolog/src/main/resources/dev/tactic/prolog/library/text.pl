% Text to terms and back, and the types of characters.
:- module(text,
          [ atom_prefix/2, atom_to_term/3, atomic_concat/3, atomics_to_string/2,
            atomics_to_string/3, char_type/2, code_type/2, get_string_code/3, normalize_space/2,
            read_term_from_atom/3, string_code/3, string_lines/2, sub_atom_icasechk/3,
            term_string/2, term_string/3, term_to_atom/2 ]).

term_to_atom(Term, Atom) :-
    (   var(Atom)
    ->  format(atom(Atom), '~W', [Term, [quoted(true)]])
    ;   '$read_text'(Atom, Term, [])
    ).

term_string(Term, String) :-
    ( var(String) -> term_string(Term, String, []) ; '$read_text'(String, Term, []) ).

term_string(Term, String, Options) :-
    (   var(String)
    ->  format(string(String), '~W', [Term, [quoted(true)|Options]])
    ;   read_term_from_atom(String, Term, Options)
    ).

atom_to_term(Atom, Term, Bindings) :- '$read_text'(Atom, Term, [variable_names(Bindings)]).

read_term_from_atom(Atom, Term, Options) :-
    text_to_string(Atom, Text),
    '$read_text'(Text, Term, Options).

atom_prefix(Atom, Prefix) :- sub_atom(Atom, 0, _, _, Prefix).

atomic_concat(Front, Back, Whole) :- atomic_list_concat([Front, Back], Atom), atom_concat(Atom, '', Whole).

atomics_to_string(Parts, String) :- atomics_to_string(Parts, '', String).

atomics_to_string(Parts, Separator, String) :-
    atomic_list_concat(Parts, Separator, Atom),
    atom_string(Atom, Joined),
    String = Joined.

sub_atom_icasechk(Atom, Start, Part) :-
    lower_text(Atom, Lower),
    lower_text(Part, LowerPart),
    once(sub_atom(Lower, Start, _, _, LowerPart)).

lower_text(Text, Lower) :- atom_string(Text, String), downcase_atom(String, Lower).

string_code(Index, Text, Code) :-
    ( var(Index) -> string_length(Text, Length), between(1, Length, Index) ; must_be(integer, Index) ),
    ( Index < 0 -> domain_error(not_less_than_zero, Index) ; Index > 0 ),
    Before is Index - 1,
    text_to_string(Text, String),
    sub_atom(String, Before, 1, _, Char),
    char_code(Char, Found),
    Code = Found.

get_string_code(Index, Text, Code) :-
    ( float(Index) -> '$odd'(Index) ; must_be(integer, Index) ),
    atom_string(Text, String),
    (   string_code(Index, String, Found)
    ->  Code = Found
    ;   string_length(Text, Length),
        domain_error(between(1, Length), Index)
    ).

string_lines(String, Lines) :-
    (   var(String)
    ->  must_be(list, Lines), append(Lines, [""], Ended),
        atomics_to_string(Ended, '\n', String)
    ;   split_string(String, "\n", "\r", Parts),
        ( append(Full, [""], Parts) -> Lines = Full ; Lines = Parts )
    ).

normalize_space(Sink, Text) :-
    string_concat(Text, "", String),
    split_string(String, " \t\r\n", " \t\r\n", Words),
    atomic_list_concat(Words, ' ', Normal),
    format(Sink, '~a', [Normal]).

char_type(Char, Type) :- typed(Char, Type, char).

code_type(Code, Type) :- typed(Code, Type, code).

typed(_, Type, _) :- var(Type), !, '$unsupported'('listing the types of a character').
typed(Char, Type, _) :- Char == -1, !, Type == end_of_file.
typed(Char, Type, Form) :- nonvar(Char),
    !,
    '$character_code'(Char, Code),
    has_type(Type, Code, Form).
typed(Char, Type, Form) :- candidate(Type, Code, Form), shown(Form, Code, Char).

candidate(Type, Code, Form) :-
    Type =.. [Name, Char],
    nonvar(Char),
    memberchk(Name-Code, [to_lower-Lower, lower-Lower, to_upper-Upper, upper-Upper]),
    !,
    '$character_cases'(Char, Lower, Upper),
    has_type(Type, Code, Form).
candidate(Type, Code, Form) :-
    functor(Type, Name, _),
    ( memberchk(Name, [digit, xdigit, ascii, paren]) -> Last = 127 ; Last = 0x10FFFF ),
    between(0, Last, Code),
    has_type(Type, Code, Form).

has_type(digit(Weight), Code, _) :- !, between(0'0, 0'9, Code), Weight is Code - 0'0.
has_type(xdigit(Weight), Code, _) :-
    !,
    '$character_cases'(Code, Lower, _),
    once(nth0(Found, `0123456789abcdef`, Lower)),
    Weight = Found.
has_type(upper(Char), Code, Form) :-
    !,
    '$has_character_type'(Code, upper),
    has_type(to_upper(Char), Code, Form).
has_type(lower(Char), Code, Form) :-
    !,
    '$has_character_type'(Code, lower),
    has_type(to_lower(Char), Code, Form).
has_type(to_lower(Char), Code, _) :- nonvar(Char), !, '$character_cases'(Char, Code, _).
has_type(to_upper(Char), Code, _) :- nonvar(Char), !, '$character_cases'(Char, _, Code).
has_type(to_lower(Char), Code, Form) :-
    !,
    '$character_cases'(Code, _, Upper),
    shown(Form, Upper, Char).
has_type(to_upper(Char), Code, Form) :-
    !,
    '$character_cases'(Code, Lower, _),
    shown(Form, Lower, Char).
has_type(paren(Char), Code, Form) :-
    !,
    memberchk(Code-Close, [0'(-0'), 0'[-0'], 0'{-0'}]),
    shown(Form, Close, Char).
has_type(Type, Code, _) :-
    ( atom(Type) -> '$has_character_type'(Code, Type) ; type_error(char_type, Type) ).

shown(_, Code, Char) :- nonvar(Char), !, '$character_code'(Char, Code).
shown(code, Code, Code).
shown(char, Code, Char) :- char_code(Char, Code).
