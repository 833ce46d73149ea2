% Names from older Prologs that textbooks and students still use.
:- module(old_names,
          [ abs/2, acos/2, asin/2, atan/2, ceiling/2, checklist/2, concat/3, concat_atom/2,
            concat_atom/3, cos/2, display/1, display/2, floor/2, flush/0, genarg/3, is_alnum/1,
            is_alpha/1, is_digit/1, is_lower/1, is_space/1, is_upper/1, log/2, log10/2, merge/3,
            merge_set/3, mode/1, pow/3, proper_list/1, (public)/1, round/2, sformat/2,
            sformat/3, sign/2, simple/1, sin/2, sqrt/2, string_to_atom/2, string_to_list/2,
            sublist/3, tan/2, write_ln/1, writef/1, writef/2 ]).
:- meta_predicate checklist(1, +), sublist(1, +, -).

abs(Number, Result) :- Result is abs(Number).
acos(Number, Result) :- Result is acos(Number).
asin(Number, Result) :- Result is asin(Number).
atan(Number, Result) :- Result is atan(Number).
ceiling(Number, Result) :- Result is ceiling(Number).
cos(Number, Result) :- Result is cos(Number).
floor(Number, Result) :- Result is floor(Number).
log(Number, Result) :- Result is log(Number).
log10(Number, Result) :- Result is log10(Number).
pow(Base, Exponent, Result) :- Result is Base ** Exponent.
round(Number, Result) :- Result is round(Number).
sign(Number, Result) :- Result is sign(Number).
sin(Number, Result) :- Result is sin(Number).
sqrt(Number, Result) :- Result is sqrt(Number).
tan(Number, Result) :- Result is tan(Number).

genarg(Index, Term, Argument) :- arg(Index, Term, Argument).
simple(Term) :- \+ compound(Term).

checklist(Goal, List) :- maplist(Goal, List).
sublist(Goal, List, Passed) :- '$usual_list'(List), include(Goal, List, Passed).
proper_list(List) :- is_list(List).
merge_set(Left, Right, Set) :- ord_union(Left, Right, Set).

merge([], Rights, Rights) :- !.
merge(Lefts, [], Lefts) :- !.
merge([Left|Lefts], [Right|Rights], [First|Merged]) :-
    (   Left @=< Right
    ->  First = Left, merge(Lefts, [Right|Rights], Merged)
    ;   First = Right, merge([Left|Lefts], Rights, Merged)
    ).

concat(Front, Back, Whole) :- atom_concat(Front, Back, Whole).
concat_atom([Front, Back], Whole) :-
    ( nonvar(Front) ; nonvar(Back) ),
    !,
    atom_concat(Front, Back, Whole).
concat_atom(Parts, Whole) :- atomic_list_concat(Parts, Whole).
concat_atom(Parts, Separator, Whole) :- atomic_list_concat(Parts, Separator, Whole).
string_to_atom(String, Atom) :- atom_string(Atom, String).
string_to_list(String, Codes) :- string_codes(String, Codes).
sformat(String, Template) :- format(string(String), Template, []).
sformat(String, Template, Arguments) :- format(string(String), Template, Arguments).

is_alnum(Char) :- code_type(Char, alnum).
is_alpha(Char) :- code_type(Char, alpha).
is_digit(Char) :- code_type(Char, digit).
is_lower(Char) :- code_type(Char, lower).
is_space(Char) :- code_type(Char, space).
is_upper(Char) :- code_type(Char, upper).

display(Term) :- display(current_output, Term).
display(Stream, Term) :-
    (   compound(Term), compound_name_arguments(Term, Name, [First|Others])
    ->  format(Stream, '~q(', [Name]),
        display(Stream, First),
        forall(member(Other, Others), ( write(Stream, ','), display(Stream, Other) )),
        write(Stream, ')')
    ;   writeq(Stream, Term)
    ).
flush.
write_ln(Term) :- writeln(Term).

mode(_).
public(_).

writef(Template) :- writef(Template, []).

writef(Template, Arguments) :-
    ( var(Arguments) -> '$odd'(Arguments) ; true ),
    ( ( var(Template) ; is_of_type(text, Template) ) -> true ; '$odd'(Template) ),
    atom_string(Template, String),
    string_chars(String, Chars),
    fill(Chars, Arguments).

fill([], _).
fill(['%'|Chars], Arguments) :- directive(Chars, Rest, Arguments, Others), !, fill(Rest, Others).
fill([\, Digit|Chars], Arguments) :-
    digits([Digit|Chars], Code, Rest), !, put_char(Code), fill(Rest, Arguments).
fill([\, Letter|Chars], Arguments) :-
    memberchk(Letter-Char, [n-'\n', l-'\n', r-'\r', t-'\t', '%'-'%', (\)-(\)]),
    !,
    put_char(Char),
    fill(Chars, Arguments).
fill([Char|Chars], Arguments) :- put_char(Char), fill(Chars, Arguments).

% A directive whose argument does not fit is printed as it stands, and takes no argument.
directive([Letter|Rest], Rest, [Argument|Others], Others) :-
    memberchk(Letter-Directive, [w-'~w', d-'~q', p-'~p', t-'~p', q-'~q', n-'~c']),
    format(Directive, [Argument]).
directive([s|Rest], Rest, [Text|Others], Others) :- is_list(Text), format('~s', [Text]).
directive([r|Rest], Rest, [Term, Times|Others], Others) :- forall(between(1, Times, _), write(Term)).
directive([f|Rest], Rest, Others, Others).
directive(Chars, Rest, [Term|Others], Others) :-
    digits(Chars, Width, [Letter|Rest]),
    downcase_atom(Letter, Side),
    format(atom(Text), '~w', [Term]),
    atom_length(Text, Length),
    ( Length > Width -> Room = 1 ; Room is Width - Length ),
    memberchk(Side-Before, [l-0, r-Room, c-(Room // 2)]),
    tab(Before), write(Text), tab(Room - Before).

digits(Chars, Number, Rest) :-
    append(Digits, Rest, Chars),
    \+ ( Rest = [Next|_], char_type(Next, digit(_)) ),
    !,
    Digits \== [],
    number_chars(Number, Digits).
