% A typical call of each built-in, in each of its modes. record-kinds.pl varies one argument at a time.
% `Setup ==> Call` is for a call that needs or changes state, and runs in a process of its own.
% `unseen` is an output whose value differs between runs or systems.
:- op(1150, xfx, ==>).

% Control
call(true). call(atom, a). call(=, a, _). catch(true, unseen, true). throw(a). once(true). ignore(true).
not(fail). \+ fail. forall(true, true). findall(X, member(X, [a]), _). findall(X, member(X, [a]), _, _).
bagof(X, member(X, [a]), _). setof(X, member(X, [a]), _). apply(=, [a, _]). call_cleanup(true, true).
setup_call_cleanup(true, true, true). catch_with_backtrace(true, unseen, true). with_mutex(m, true).
call_with_depth_limit(true, 5, _). call_with_inference_limit(true, 90000, _). call_with_time_limit(5, true).
assertion(true). between(1, 3, _). dif(a, b). foreach(member(_, [a]), true).
call_nth(member(_, [a, b]), _). distinct(member(_, [a, a])). distinct(X, member(X, [a, a])).
limit(1, member(_, [a, b])). offset(1, member(_, [a, b])). order_by([asc(X)], member(X, [b, a])).
findnsols(3, X, member(X, [a, b]), _). findnsols(3, X, member(X, [a, b]), _, _).
group_by(K, X, member(K-X, [a-1]), _). aggregate(count, X^member(X, [a]), _).
aggregate(count, X, member(X, [a]), _). aggregate_all(count, member(_, [a]), _).
aggregate_all(count, X, member(X, [a]), _). phrase([a], _). phrase([a], [a], _). call_dcg([a], [a], _).
dcg_translate_rule((a --> b), _). expand_term(a, _). >>([X], atom(X), a). /({}, true).

% Terms
var(a). nonvar(a). atom(a). number(a). integer(a). float(a). string(a). atomic(a). compound(a).
callable(a). is_list(a). ground(a). rational(a). cyclic_term(a). acyclic_term(a). simple(a).
a = a. a \= a. a == a. a \== a. abc @< abc. 1 @> 1. "abc" @=< "abc". f(x) @>= f(x). [] @< []. a =@= a. a \=@= a.
compare(_, 1, 1). ?=(a, a). same_term(a, a). unify_with_occurs_check(a, a). variant(a, a).
subsumes_term(f(_), f(x)). subsumes_chk(f(_), f(x)). subsumes(f(_), f(x)).
functor(f(x), _, _). functor(_, f, 1). functor(_, f, 0). functor(f(x), _, _, _). functor(_, f, 1, _).
arg(1, f(x), _). arg(_, f(x), _). genarg(1, f(x), _). f(x) =.. _. _ =.. [f, x].
compound_name_arity(f(x), _, _). compound_name_arity(_, f, 1).
compound_name_arguments(f(x), _, _). compound_name_arguments(_, f, [x]).
copy_term(a, _). copy_term_nat(a, _). duplicate_term(a, _). setarg(1, f(a), b). nb_setarg(1, f(a), b).
nb_linkarg(1, f(a), b). term_variables(f(_), _). term_variables(f(_), _, _). term_singletons(f(_), _).
nonground(f(_), _). numbervars(f(_)). numbervars(f(_), 0, _). var_number('$VAR'(1), _). mapargs(=, f(x), _).
strip_module(m:a, _, _). sub_term(_, f(x)). sub_var(x, f(x)). contains_term(x, f(x)). contains_var(x, f(x)).
free_of_term(x, f(x)). free_of_var(x, f(x)). occurrences_of_term(x, f(x), _). occurrences_of_var(x, f(x), _).
must_be(integer, 1). is_of_type(integer, 1). type_error(a, b). domain_error(a, b). existence_error(a, b).
existence_error(a, b, c). permission_error(a, b, c). instantiation_error(a). uninstantiation_error(a).
representation_error(a). resource_error(a). syntax_error(a).

% Numbers
_ is 1. 1 < 2. 1 > 2. 1 =< 2. 1 >= 2. 1 =:= 1. 1 =\= 1. succ(1, _). succ(_, 1).
plus(1, 2, _). plus(1, _, 3). plus(_, 2, 3). divmod(7, 2, _, _). abs(1, _). acos(1, _). asin(0, _). atan(0, _).
ceiling(1, _). cos(0, _). floor(1, _). log(1, _). log10(1, _). pow(2, 2, _). round(1, _). sign(1, _).
sin(0, _). sqrt(1, _). tan(0, _).

% Lists
length([a], _). length(_, 1). member(_, [a]). member(a, [a]). memberchk(a, [a]). append([a], [b], _). append(_, _, [a]).
append([[a], [b]], _). nth0(0, [a], _). nth0(_, [a], _). nth1(1, [a], _). nth1(_, [a], _).
nth0(0, [a], _, _). nth0(_, [a], _, _). nth1(1, [a], _, _). nth1(_, [a], _, _). nth1(1, _, a, [b]).
last([a], _). reverse([a, b], _). reverse(_, [a, b]). same_length([a], _). select(_, [a, b], _). select(a, _, [b]).
select(a, [a], b, _). selectchk(a, [a], _). selectchk(a, [a], b, _). clumped([a, a], _). delete([a, b], a, _).
flatten([[a]], _). nextto(_, _, [a, b]). permutation([a, b], _). permutation(_, [a, b]). prefix(_, [a]).
proper_length([a], _). proper_list([a]). intersection([a], [a], _). is_set([a]). list_to_set([a, a], _).
subset([a], [a]). subtract([a, b], [a], _). union([a], [b], _). max_list([1], _). min_list([1], _).
sum_list([1], _). sumlist([1], _). max_member(_, [a, b]). min_member(_, [a, b]).
max_member(@=<, _, [a, b]). min_member(@=<, _, [a, b]). numlist(1, 3, _).
sort([b, a], _). msort([b, a], _). keysort([b-1, a-1], _). sort(0, @>=, [a, b], _). sort(1, @<, [f(b), f(a)], _).
predsort(compare, [b, a], _). merge([a], [b], _). merge_set([a], [b], _).
maplist(atom, [a]). maplist(=, [a], _). maplist(plus, [1], [2], _). maplist(nth0, [0], [[a]], _, _).
include(atom, [a, 1], _). exclude(atom, [a, 1], _). partition(atom, [a, 1], _, _).
partition(compare, [], _, _, _). convlist(=, [a], _). foldl(plus, [1], 0, _). foldl(nth0, [0], [[a]], _, _).
foldl(a, [], [], [], 0, _). scanl(plus, [1], 0, _). scanl(a, [], [], 0, _). checklist(atom, [a]). sublist(atom, [a], _).
pairs_keys([a-1], _). pairs_values([a-1], _). pairs_keys_values([a-1], _, _). pairs_keys_values(_, [a], [1]).
transpose_pairs([a-1], _). map_list_to_pairs(=, [a], _). group_pairs_by_key([a-1], _).
is_ordset([a]). list_to_ord_set([b, a], _). ord_add_element([a], b, _). ord_del_element([a], a, _).
ord_disjoint([a], [b]). ord_empty([]). ord_intersect([a], [a]). ord_intersect([a], [a], _).
ord_intersection([[a]], _). ord_intersection([a], [a], _). ord_intersection([a], [a], _, _).
ord_memberchk(a, [a]). ord_selectchk(a, [a], _). ord_seteq([a], [a]). ord_subset([a], [a]).
ord_subtract([a], [b], _). ord_symdiff([a], [b], _). ord_union([[a]], _). ord_union([a], [b], _). ord_union([a], [b], _, _).
empty_assoc(_). is_assoc(t). list_to_assoc([a-1], _). ord_list_to_assoc([a-1], _). put_assoc(a, t, 1, _).
assoc_to_keys(t, _). assoc_to_list(t, _). assoc_to_values(t, _). map_assoc(atom, t). map_assoc(=, t, _).
get_assoc(a, t(a, 1, -, t, t), _). get_assoc(a, t(a, 1, -, t, t), _, _, 2). gen_assoc(_, t(a, 1, -, t, t), _).
max_assoc(t(a, 1, -, t, t), _, _). min_assoc(t(a, 1, -, t, t), _, _). del_assoc(a, t(a, 1, -, t, t), _, _).
del_max_assoc(t(a, 1, -, t, t), _, _, _). del_min_assoc(t(a, 1, -, t, t), _, _, _).
option(f(_), [f(x)]). option(f(_), [], x). select_option(f(_), [f(x)], _). select_option(f(_), [], _, x).
merge_options([f(x)], [g(x)], _).

% Chance
random(1, 3, unseen). random_between(1, 3, unseen). random_member(unseen, [a]). random_select(unseen, [a], unseen).
random_permutation([a], unseen). random_subseq([a], unseen, unseen). randseq(1, 3, unseen). randset(1, 3, unseen).
random_numlist(1.0, 1, 3, unseen). random_perm2(a, b, unseen, unseen). maybe(1.0). maybe(0, 1).

% Text
atom_chars(abc, _). atom_chars(_, [a]). atom_codes(abc, _). atom_codes(_, [97]). atom_length(abc, _).
atom_number('1', _). atom_number(_, 1). atom_string(abc, _). atom_string(_, "abc"). char_code(x, _). char_code(_, 120).
name(abc, _). name(_, [49]). number_chars(1, _). number_chars(_, ['1']). number_codes(1, _). number_codes(_, [49]).
number_string(1, _). number_string(_, "1"). string_chars("abc", _). string_chars(_, [a]).
string_codes("abc", _). string_codes(_, [97]). string_length("abc", _). string_lower("abc", _).
string_upper("abc", _). upcase_atom(abc, _). downcase_atom(abc, _). text_to_string(abc, _).
atom_concat(a, bc, _). atom_concat(a, _, abc). atom_concat(_, _, x). string_concat("a", "bc", _).
string_concat("a", _, "abc"). string_concat(_, _, "x"). concat(a, bc, _). atomic_concat(a, bc, _).
atomic_list_concat([a, bc], _). atomic_list_concat([1], _). atomic_list_concat([a, c], b, _). atomic_list_concat(_, b, abc).
concat_atom([a, bc], _). concat_atom([a, c], b, _). atomics_to_string([a, bc], _). atomics_to_string([a, c], b, _).
split_string("a b", " ", "", _). sub_atom(abc, 0, 1, _, _). sub_atom(abc, _, _, _, b). sub_string("abc", 0, 1, _, _).
sub_string("abc", _, _, _, "b"). sub_atom_icasechk(abc, _, b). atom_prefix(abc, a). string_code(1, "abc", _).
get_string_code(1, "abc", _). string_lines("abc", _). string_lines(_, ["a"]). normalize_space(atom(_), " a ").
string_to_atom("abc", _). string_to_atom(_, abc). string_to_list("abc", _). string_to_list(_, [97]).
term_to_atom(f(x), _). term_to_atom(_, abc). term_string(f(x), _). term_string(_, "abc"). term_string(_, "abc", []).
atom_to_term(abc, _, _). read_term_from_atom(abc, _, []). sformat(_, abc). sformat(_, '~w', [a]).
char_type(x, alpha). char_type('1', digit(_)). char_type(x, to_lower(_)). char_type(x, upper(_)). code_type(120, alpha).
is_alnum(x). is_alpha(x). is_digit(x). is_lower(x). is_space(x). is_upper(x).

% Output
write(a). writeln(a). writeq(a). print(a). write_canonical(a). write_term(a, []). write_ln(a). display(a).
put_char(x). put_code(120). put(120). tab(1). portray_clause(a). writef(abc). writef('%w', [a]).
write(current_output, a). writeln(current_output, a). writeq(current_output, a). print(current_output, a).
write_canonical(current_output, a). write_term(current_output, a, []). display(current_output, a).
put_char(current_output, x). put_code(current_output, 120). put(current_output, 120). tab(current_output, 1).
portray_clause(current_output, a). nl(current_output). flush_output(current_output). line_position(current_output, _).
format(abc). format('~w', [a]). format('~a', [a]). format('~s', [[97]]). format('~d', [1]). format('~2f', [1]).
format('~c', [120]). format('~q', [a]). format('~p', [a]). format(atom(_), '~w', [a]). ansi_format([], '~w', [a]).
with_output_to(atom(_), true). is_stream(user_input). open_string("abc", unseen).

% Input
typed ==> get_char(_). typed ==> peek_char(_). typed ==> get_code(_). typed ==> peek_code(_).
typed ==> get(_). typed ==> get0(_). typed ==> read(_). typed ==> read_term(_, []). typed ==> readln(_). typed ==> skip(x).
typed ==> get_char(current_input, _). typed ==> peek_char(current_input, _). typed ==> get_code(current_input, _).
typed ==> peek_code(current_input, _). typed ==> get(current_input, _). typed ==> get0(current_input, _).
typed ==> read(current_input, _). typed ==> read_term(current_input, _, []). typed ==> skip(current_input, x).
typed ==> at_end_of_stream(current_input). typed ==> read_line_to_codes(current_input, _).
typed ==> read_line_to_string(current_input, _). typed ==> read_stream_to_codes(current_input, _).
typed ==> read_string(current_input, 1, _). typed ==> read_string(current_input, "\n", "", _, _).
true ==> close(user_error). true ==> close(user_error, []). true ==> set_input(user_input).
true ==> set_output(current_output). true ==> see(user_input). true ==> open(missing, read, _). true ==> open(missing, read, _, []).
exists_file(missing).

% State
true ==> assert(p). true ==> asserta(p). true ==> assertz(p). assertz(f(x)) ==> retract(f(_)).
assertz(f(x)) ==> retractall(f(_)). assertz(f(x)) ==> clause(f(_), _). assertz(f(x)) ==> abolish(f/1).
assertz(f(x)) ==> abolish(f, 1). true ==> dynamic(f/1). true ==> discontiguous(f/1). true ==> multifile(f/1).
true ==> thread_local(f/1). true ==> table(f/1). true ==> meta_predicate(f(0)). true ==> export(f/1).
assertz(f(x)) ==> current_predicate(f/1). assertz(f(x)) ==> current_predicate(f, f(_)).
assertz(f(x)) ==> predicate_property(f(_), dynamic). current_module(user).
true ==> nb_setval(abc, 1). true ==> b_setval(abc, 1). nb_setval(abc, 1) ==> nb_getval(abc, _).
nb_setval(abc, 1) ==> b_getval(abc, _). nb_setval(abc, 1) ==> nb_current(abc, 1). nb_setval(abc, 1) ==> nb_delete(abc).
true ==> flag(abc, _, 1). true ==> get_flag(abc, _). true ==> set_flag(abc, 1). true ==> gensym(abc, _).
true ==> reset_gensym(abc). true ==> recorda(abc, 1). true ==> recordz(abc, 1). true ==> recorda(abc, 1, unseen).
true ==> recordz(abc, 1, unseen). recordz(abc, 1) ==> recorded(abc, 1). recordz(abc, 1) ==> recorded(abc, 1, unseen).
recordz(abc, 1) ==> current_key(abc). true ==> erase(a). true ==> instance(a, _).
true ==> op(700, xfx, abc). current_op(700, xfx, is). true ==> set_prolog_flag(double_quotes, codes).
current_prolog_flag(bounded, false). true ==> create_prolog_flag(abc, 1, []). true ==> set_random(seed(random)).
true ==> consult(missing). true ==> ensure_loaded(missing). true ==> use_module(missing). true ==> use_module(library(lists), []).
true ==> style_check(-singleton). statistics(cputime, unseen). true ==> debug(abc). true ==> nodebug(abc).
debugging(abc). debug(abc, '~w', [a]).
