% Goals to time at sizes n and 10n, one a line. n is 1000, or the number before the colon.
% input/3 in harness.pl says what List, Atom and the like stand for.
% In is the current input, which holds Source, and Out is the current output.

% Terms
_ is Sum.
Sum > 0.
Sum >= 0.
0 < Sum.
0 =< Sum.
Sum =:= Sum.
Sum =\= 0.
functor(_, f, N).
functor(_, f, N, compound).
all(arg(_, Wide, _)).
Wide =.. _.
_ =.. [f|List].
compound_name_arity(_, f, N).
compound_name_arguments(_, f, List).
duplicate_term(Terms, _).
copy_term(Vars, _).
copy_term_nat(Vars, _).
copy_term(Vars, Vars, _, _).
copy_term_nat(Vars, Vars, _, _).
setarg(1, f(a), List).
nb_setarg(1, f(a), List).
nb_linkarg(1, f(a), List).
is_list(List).
ground(Terms).
\+ cyclic_term(Terms).
acyclic_term(Terms).
\+ nonground(Terms, _).
is_most_general_term(Vars).
Vars = List.
Vars-a \= List-b.
unify_with_occurs_check(Vars, Terms).
[0|Set] == [0|Set].
Set-a \== Set-b.
Set-a @< Set-b.
Set-b @> Set-a.
Set-a @=< Set-b.
Set-b @>= Set-a.
duplicate_term(Terms, X), compare(_, Terms, X).
copy_term(Vars, X), Vars =@= X.
Vars \=@= List.
\+ ?=(Vars, List).
subsumes_term(Vars, Terms).
unifiable(Vars, List, _).
term_variables(Vars, _).
term_variables(Vars, _, _).
term_singletons(Vars, _).
numbervars(Vars, 0, _).
numbervars(Vars, 0, _, [singletons(true)]).
numbervars(Vars).
term_hash(Terms, _).
term_hash(Terms, 100000, 1000, _).
variant_hash(Vars, _).
variant_sha1(Vars, _).
term_size(Terms, _).
numbervars(Vars), varnumbers(Vars, _).
numbervars(Vars), varnumbers(Vars, 0, _).
numbervars(Vars), max_var_number(Vars, 0, _).
findall('$VAR'(A), member(A, Atoms), X), varnumbers_names(X, _, _).
contains_term([], List).
contains_var([], List).
free_of_term(z, List).
free_of_var(z, List).
occurrences_of_term(a, Terms, _).
occurrences_of_var(a, Terms, _).
all(sub_term(_, List)).
sub_var([], List).
sub_term_shared_variables(Vars, Vars-Vars, _).
foldsubterms([X, S, S]>>integer(X), List, 0, _).
foldsubterms([X, X, S, S]>>integer(X), List, _, 0, _).
mapargs(=, Wide, _).
mapsubterms([a, b]>>true, Terms, _).
mapsubterms_var(==, Vars, _).
same_functor(Wide, _).
same_functor(Wide, _, _).
same_functor(Wide, _, _, _).
subsumes(Vars, List).
subsumes_chk(Vars, List).
variant(Vars, Vars).
copy_term(Vars, X), variant(Vars, X).
100 : term_factorized(Terms, _, _).
200 : term_subsumer(List, Set, _).
comma_list(Body, _).
semicolon_list(_, Atoms).
extend_goal(f(a), List, _).
most_general_goal(Wide, _).

% Goals and the database
call(Body).
findall(X, member(X, Terms), _).
findall(X, member(X, List), _, _).
bagof(X, member(X, List), _).
all(bagof(V, member(_-V, Pairs), _)).
setof(X, member(X, Terms), _).
all(findnsols(10, X, member(X, List), _)).
findnsols(N, X, member(X, List), _, _).
catch(throw(List), _, true).
foreach(member(X, List), X > 0).
100 : free_variables(Vars, t, [], _).
aggregate(count, X^member(X, List), _).
aggregate(sum(X), X, member(X, List), _).
aggregate_all(max(X), member(X, List), _).
aggregate_all(count, X, member(X, List), _).
call_nth(member(_, List), N).
all(distinct(member(_, [0|Set]))).
all(distinct(X, member(X, Terms))).
all(group_by(K, V, member(K-V, Pairs), _)).
all(limit(N, member(_, List))).
all(offset(1, member(_, List))).
all(order_by([asc(X)], member(X, List))).
all(reduced(X, member(X, List), [])).
100 : all(reduced(member(_, List))).
assertz(scratch(List)), retract(scratch(_)).
asserta(scratch(Terms)), retractall(scratch(_)).
assert((scratch(_) :- Body)), clause(scratch(_), _), retractall(scratch(_)).
forall(member(X, Terms), assertz(scratch(X))), all(retract(scratch(_))).
forall(member(X, List), asserta(scratch(X))), forall(member(X, Set), retract(scratch(X))).
assertz(scratch(List), R), clause(_, _, R), erase(R).
asserta(scratch(List), R), instance(R, _), erase(R).
assert(scratch(List), R), erase(R).
recorda(k, List, R), recorded(k, _), erase(R).
recordz(k, List, R), erase(R).
forall(member(X, List), recordz(k, X)), forall(recorded(k, _, R), erase(R)).
forall(member(X, List), recorda(k, X)), forall(recorded(k, _, R), erase(R)).
b_setval(b, List), b_getval(b, _).
nb_setval(k, List), nb_getval(k, _), nb_delete(k).
nb_linkval(k, List), nb_delete(k).
findall(A/1, member(A, Atoms), X), dynamic(growth_scratch:X).
findall(A/2, member(A, Atoms), X), discontiguous(growth_scratch:X).
findall(A/3, member(A, Atoms), X), multifile(growth_scratch:X).
op(0, xfx, Atoms).
dcg_translate_rule((a --> List), _).
dcg_translate_rule((a --> Body), _, _, _).
expand_term((a :- Body), _).
expand_goal(Body, _).
phrase(List, List).
phrase(List, List, _).
call_dcg(remainder(_), List, _).
100 : (open(File, read, S), load_files(growth_loaded:growth, [stream(S)]), close(S)).
concurrent_maplist(any, List).
concurrent_maplist(=, List, _).
concurrent_maplist(plus, List, List, _).
100 : (findall(true, member(_, List), X), concurrent(1, X, [])).
must_be(list(integer), List).
is_of_type(chars, Chars).
call([X]>>length(X, _), List).
call([_]>>length(Vars, _), a).

% Text
atom_codes(Atom, _).
atom_codes(_, Codes).
atom_chars(Atom, _).
atom_chars(_, Chars).
name(_, Codes).
name(Atom, _).
100 : number_codes(_, Digits).
100 : (atom_codes(A, Digits), atom_number(A, X), number_chars(X, _)).
100 : (string_codes(S, Digits), number_string(_, S)).
atom_string(Atom, _).
string_codes(String, _).
string_codes(_, Codes).
string_chars(String, _).
text_to_string(Chars, _).
string_bytes(String, _, utf8).
collation_key(Atom, _).
upcase_atom(Atom, _).
downcase_atom(Atom, _).
string_upper(String, _).
string_lower(String, _).
normalize_space(atom(_), Words).
atom_concat(Atom, Atom, _).
atom_concat(_, a, Atom).
100 : all(atom_concat(_, _, Atom)).
string_concat(String, String, _).
string_concat("b", _, String).
atomic_concat(Atom, Atom, _).
atomic_list_concat(List, _).
atomic_list_concat(Atoms, ' ', _).
atomic_list_concat(_, ' ', Words).
atomics_to_string(Atoms, _).
atomics_to_string(Atoms, " ", _).
split_string(Words, " ", "", _).
split_string(Lines, "\n ", ".a", _).
split_string(Spaces, "", " ", _).
atom_length(Atom, _).
string_length(String, _).
all(sub_atom(Atom, _, 1, _, _)).
all(sub_atom(Atom, _, _, _, abc)).
all(sub_string(String, _, 2, _, _)).
forall(between(1, N, I), sub_string(String, I, 0, _, _)).
atom_prefix(Atom, Atom).
\+ sub_atom_icasechk(Atom, _, zz).
forall(between(1, N, I), string_code(I, Atom, _)).
forall(between(1, N, I), get_string_code(I, Atom, _)).
wildcard_match("*b*", Atom).
\+ wildcard_match("*z", Atom, []).
50 : file_base_name(Path, _).
50 : file_directory_name(Path, _).
50 : file_name_extension(_, _, Path).
50 : absolute_file_name(Path, _).
50 : directory_file_path(Path, a, _).
50 : format_time(atom(_), Atom, 0).
50 : format_time(atom(_), Atom, 0, posix).
tokenize_atom(Words, _).
md5_hash(Atom, _, []).
sha_hash(Atom, _, []).
hash_atom(Codes, _).
gensym(Atom, _).
base64(Atom, X), base64(_, X).
base64url(Atom, _).
base64_encoded(Atom, _, []).
phrase(utf8_codes(Codes), _).
string_lines(Lines, _).
dedent_lines(Lines, _, []).
indent_lines("  ", Lines, _).
indent_lines(any, "  ", Lines, _).
interpolate_string(Words, _, [a=b], []).
concat(Atom, Atom, _).
concat_atom(Atoms, _).
concat_atom(Atoms, ' ', _).
string_to_atom(String, _).
string_to_list(String, _).
substring(String, 1, N, _).
sformat(_, Atom).
sformat(_, "~w", [List]).
midstring(Atom, _, _, 0, 1).
midstring(Atom, _, _, 0, 1, _).
midstring(Atom, _, _, 1).
midstring(Atom, b, _).
phrase(string(_), Codes).
phrase(string_without(`z`, _), Codes).
phrase(nonblanks(_), Codes).
phrase(digits(_), Digits).
phrase(xdigits(_), Digits).
phrase(blanks, Spaces).
phrase(whites, Spaces).
phrase(blanks_to_nl, Spaces).
phrase(atom(Atom), _).
phrase(prolog_var_name(_), [0'A|Codes]).
100 : phrase(integer(_), Digits).
100 : phrase(number(_), Digits).
100 : phrase(xinteger(_), Digits).
100 : phrase(float(_), [0'0, 0'.|Digits]).
phrase(sequence(digit, _), Digits).
phrase(sequence(integer, `,`, List), _).
phrase(sequence(`[`, integer, `,`, `]`, List), _).
phrase(foreach(member(X, List), integer(X)), _).
phrase(foreach(member(X, List), integer(X), `,`), _).

% Output
write(List).
write(Sum).
write(Out, Wide).
writeln(Atom).
writeln(Out, Pairs).
writeq(Terms).
writeq(Out, Atoms).
print(Terms).
print(Out, List).
write_canonical(Vars).
write_canonical(Out, Terms).
write_term(Terms, [quoted(true)]).
write_term(Out, Vars, []).
write_length(Terms, _, []).
write_ln(List).
display(List).
display(Out, List).
displayq(List).
displayq(Out, List).
tab(N).
tab(Out, N).
maplist(put_char, Chars).
with_output_to(string(_), maplist(write, List)).
format(Atom).
format("~s", [Codes]).
format("~*c", [N, 0'x]).
format("~t~w~*|", [a, N]).
findall('~w', member(_, List), X), atomic_list_concat(X, F), format(atom(_), F, List).
ansi_format([], "~w", [List]).
writef(Atom).
writef("%w", [List]).
swritef(_, Atom).
swritef(_, "%w", [List]).
print_message_lines(Out, '', [Atom-[]]).
message_to_string(format("~w", [List]), _).
100 : portray_clause(Terms).
100 : portray_clause(Out, (a :- Body)).
100 : portray_clause(Out, Vars, []).
30 : print_term(Terms, []).
100 : (forall(member(X, List), assertz(scratch(X))), listing(scratch/1), retractall(scratch(_))).
term_to_atom(Terms, _).
term_string(Terms, _).
term_string(Terms, _, []).
format_to_codes("~w", [List], _).
format_to_codes("~w", [List], _, _).
write_to_codes(List, _).
write_to_codes(List, _, _).
write_term_to_codes(List, _, []).
write_term_to_codes(List, _, _, []).
with_output_to_codes(write(Atom), _).
with_output_to_codes(write(Atom), _, _).
with_output_to_codes(write(Atom), _, _, _).
format_to_chars("~w", [List], _).
format_to_chars("~w", [List], _, _).
write_to_chars(List, _).
write_to_chars(List, _, _).
atom_to_chars(Atom, _).
atom_to_chars(Atom, _, _).
with_output_to_chars(write(Atom), _).
with_output_to_chars(write(Atom), _, _).
with_output_to_chars(write(Atom), _, _, _).
phrase(csv(Rows), _).
phrase(csv(Rows, []), X), phrase(csv(_, []), X).
csv_write_stream(Out, Rows, []).
csv_write_file(File, Rows).
csv_write_file(File, Rows, []).

% Input
read(In, _).
read(_), any(In).
read_term(In, _, []).
read_term(_, []), any(In).
read_clause(In, _, []).
read_clause(In, _).
read_variables(In, _, _).
read_term_from_atom(Source, _, []).
atom_to_term(Source, _, _).
term_to_atom(_, Source).
term_to_atom(Vars, A), term_to_atom(_, A).
term_to_atom(Sum, A), term_to_atom(_, A).
read_from_codes(Source, _).
read_term_from_codes(Source, _, []).
read_from_chars(Source, _).
read_term_from_chars(Source, _, []).
open_codes_stream(Codes, S), close(S).
open_chars_stream(Codes, S), close(S).
open_string(String, S), close(S).
repeat, get_char(In, end_of_file).
repeat, peek_code(In, _), get_code(In, -1).
skip(In, 0'.).
skip_line(In).
peek_string(In, N, _).
read_string(In, _, _).
repeat, read_string(In, ",", "", -1, _).
fill_buffer(In), read_pending_codes(In, _, []).
fill_buffer(In), read_pending_chars(In, _, []).
copy_stream_data(In, Out).
copy_stream_data(In, Out, N).
read_line_to_string(In, _).
read_line_to_codes(In, _).
read_line_to_codes(In, _, []).
read_stream_to_codes(In, _).
read_stream_to_codes(In, _, []).
100 : (readln(_), any(In)).
100 : (readln(_, _), any(In)).
100 : (readln(_, _, _, _, _), any(In)).
read_file_to_string(File, _, []).
read_file_to_codes(File, _, []).
read_file_to_terms(File, _, []).
open(File, read, S), repeat, read_line_to_string(S, end_of_file), close(S).
csv_read_file(File, _).
csv_read_file(File, _, []).
all(csv_read_file_row(File, _, [])).
csv_read_stream(In, _, []).
csv_options(O, []), csv_read_row(In, _, O).

% Lists
length(List, _).
length(_, N).
memberchk(N, Set).
\+ memberchk(z, Atoms).
\+ memberchk(0-_, Pairs).
sort(List, _).
sort(Terms, _).
msort(Atoms, _).
msort(Vars, _).
keysort(Pairs, _).
sort(1, @>=, Terms, _).
predsort(compare, List, _).
locale_sort(Atoms, _).
append(Lists, _).
append(List, List, _).
all(append(_, _, List)).
clumped(List, _).
delete(List, 1, _).
flatten(Lists, _).
100 : intersection(List, Evens, _).
100 : union(List, Evens, _).
100 : subtract(List, Evens, _).
100 : subset(List, Set).
is_set(List).
last(List, _).
list_to_set(Terms, _).
max_list(List, _).
min_list(List, _).
sum_list(List, _).
sumlist(List, _).
max_member(_, Terms).
min_member(_, List).
max_member(@=<, _, List).
min_member(@=<, _, List).
all(member(_, List)).
all(nextto(_, _, List)).
all(nth0(_, List, _)).
nth1(N, List, _).
all(nth0(_, List, _, _)).
nth1(N, List, _, _).
numlist(1, N, _).
permutation(List, _).
all(prefix(_, List)).
proper_length(List, _).
proper_list(List).
reverse(List, _).
same_length(List, _).
all(select(_, List, _)).
select(N, Set, a, _).
selectchk(N, Set, _).
selectchk(N, Set, a, _).
subseq(List, _, _).
merge(Set, Evens, _).
merge_set(Set, Evens, _).
free_variables(Vars, _).
hash_term(List, _).
maplist(integer, List).
maplist(succ, List, _).
maplist(plus, List, List, _).
maplist(any, List, _, _, _).
convlist(succ, List, _).
include(<(9), List, _).
exclude(<(9), List, _).
partition(<(9), List, _, _).
partition([X, O]>>compare(O, X, 9), List, _, _, _).
checklist(integer, List).
sublist(<(9), List, _).
foldl(plus, List, 0, _).
foldl(keep, List, _, 0, _).
foldl(keep, List, _, _, 0, _).
foldl(keep, List, _, _, _, 0, _).
scanl(plus, List, 0, _).
scanl(keep, List, _, 0, _).
scanl(keep, List, _, _, 0, _).
scanl(keep, List, _, _, _, 0, _).
group_pairs_by_key(Sorted, _).
map_list_to_pairs(succ, List, _).
pairs_keys(Pairs, _).
pairs_values(Pairs, _).
pairs_keys_values(_, List, List).
transpose_pairs(Pairs, _).
100 : merge_options(Options, Options, _).
meta_options(==(z), Options, _).
\+ option(z(_), Options).
option(z(_), Options, 0).
\+ select_option(z(_), Options, _).
select_option(z(_), Options, _, 0).
100 : argv_options(Atoms, _, _).
100 : argv_options(Atoms, _, _, []).
random_member(_, List).
random_numlist(0.5, 1, N, _).
random_permutation(List, _).
random_select(_, List, _).
random_subseq(List, _, _).
randseq(N, N, _).
randset(N, N, _).

% Sets, maps and graphs
is_ordset(Set).
list_to_ord_set(List, _).
ord_add_element(Set, z, _).
ord_del_element(Set, N, _).
ord_disjoint(Set, [z]).
ord_intersect(Set, [N]).
ord_intersect(Set, Evens, _).
ord_intersection(Lists, _).
ord_intersection(Set, Evens, _).
ord_intersection(Set, Evens, _, _).
ord_memberchk(N, Set).
ord_selectchk(N, Set, _).
ord_seteq(Set, Set).
ord_subset(Set, Set).
ord_subtract(Set, Evens, _).
ord_symdiff(Set, Evens, _).
ord_union(Lists, _).
ord_union(Set, Evens, _).
ord_union(Set, Evens, _, _).
oset_addel(Set, z, _).
oset_delel(Set, N, _).
oset_diff(Set, Evens, _).
oset_dint(Lists, _).
oset_dunion(Lists, _).
oset_int(Set, Evens, _).
oset_is(Set).
oset_union(Set, Evens, _).
1 : oset_power(Set, _).
list_to_assoc(Pairs, _).
ord_list_to_assoc(Sorted, _).
assoc_to_keys(Assoc, _).
assoc_to_list(Assoc, _).
assoc_to_values(Assoc, _).
all(gen_assoc(_, Assoc, _)).
is_assoc(Assoc).
map_assoc(any, Assoc).
map_assoc(succ, Assoc, _).
get_assoc(N, Assoc, _).
get_assoc(N, Assoc, _, _, a).
put_assoc(0, Assoc, a, _).
del_assoc(N, Assoc, _, _).
del_max_assoc(Assoc, _, _, _).
del_min_assoc(Assoc, _, _, _).
max_assoc(Assoc, _, _).
min_assoc(Assoc, _, _).
list_to_rbtree(Pairs, _).
ord_list_to_rbtree(Sorted, _).
is_rbtree(Tree).
rb_apply(Tree, N, succ, _).
rb_clone(Tree, _, _).
rb_del_max(Tree, _, _, _).
rb_del_min(Tree, _, _, _).
rb_delete(Tree, N, _).
rb_delete(Tree, N, _, _).
rb_fold(keep, Tree, 0, _).
all(rb_in(_, _, Tree)).
rb_insert(Tree, 0, a, _).
rb_insert_new(Tree, 0, a, _).
rb_keys(Tree, _).
rb_lookup(N, _, Tree).
rb_map(Tree, any).
rb_map(Tree, succ, _).
rb_max(Tree, _, _).
rb_min(Tree, _, _).
rb_next(Tree, 1, _, _).
rb_previous(Tree, N, _, _).
rb_partial_map(Tree, Set, succ, _).
rb_size(Tree, _).
rb_update(Tree, N, a, _).
rb_update(Tree, N, _, a, _).
rb_visit(Tree, _).
list_to_heap(Pairs, _).
heap_to_list(Heap, _).
add_to_heap(Heap, 0, a, _).
delete_from_heap(Heap, _, N, _).
get_from_heap(Heap, _, _, _).
heap_size(Heap, _).
is_heap(Heap).
merge_heaps(Heap, Heap, _).
min_of_heap(Heap, _, _).
min_of_heap(Heap, _, _, _, _).
200 : (ht_pairs(T, Pairs), ht_keys(T, _), all(ht_gen(T, _, _)), ht_size(T, _)).
200 : (ht_new(T), maplist(ht_put(T), List, List), maplist(ht_get(T), List, _), maplist(ht_del(T), List, _)).
200 : (ht_new(T), maplist(ht_put_new(T), List, List), maplist(ht_update(T), List, _, List)).
empty_nb_set(S), forall(member(X, Terms), add_nb_set(X, S)), nb_set_to_list(S, _).
empty_nb_set(S), forall(member(X, List), add_nb_set(X, S, _)), all(gen_nb_set(S, _)).
vertices_edges_to_ugraph(Set, Edges, _).
vertices(Graph, _).
edges(Graph, _).
add_edges(Graph, Pairs, _).
add_vertices(Graph, Evens, _).
del_edges(Graph, Edges, _).
100 : del_vertices(Graph, Evens, _).
neighbors(N, Graph, _).
neighbours(N, Graph, _).
transpose_ugraph(Graph, _).
ugraph_union(Graph, Graph, _).
30 : complement(Graph, _).
30 : compose(Graph, Graph, _).
30 : reachable(1, Graph, _).
30 : top_sort(Graph, _).
30 : ugraph_layers(Graph, _).
30 : transitive_closure(Graph, _).
connect_ugraph(Graph, _, _).

% Others
100 : apply(any, [List]).
arithmetic_expression_value(Sum, _).
100 : mkconj(Body, Body, _).
all(genarg(_, Wide, _)).
100 : (number_codes(X, Digits), number_to_chars(X, _)).
fill_buffer(In), read_pending_input(In, _, []).
debug(growth, Atom, List).

% Constraints. These come last, since pylog checks for wake-ups once it has met one.
100 : clpfd:ins(Vars, ..(1, 9)).
30 : clpfd:all_different(Vars).
30 : clpfd:all_distinct(List).
30 : clpfd:chain(Vars, #<).
30 : clpfd:sum(Vars, #=, _).
30 : clpfd:scalar_product(List, Vars, #=, _).
10 : clpfd:element(_, List, _).
30 : clpfd:lex_chain(Lists).
30 : clpfd:tuples_in([[_, _]], Lists).
clpfd:transpose(Lists, _).
30 : (clpfd:ins(Vars, ..(0, 1)), clpfd:label(Vars)).
30 : (clpfd:ins(Vars, ..(0, 1)), clpfd:labeling([ff], Vars)).
clpfd:list_to_fdset(Evens, _).
100 : clpfd:fdset_to_list(Domain, _).
30 : (clpfd:list_to_fdset(Set, X), clpfd:fdset_union(Domain, X, _)).

% Attributed variables
dif(Vars, List).
when(ground(Vars), true).
maplist(frozen_true, Vars), copy_term(Vars, _, _).
maplist(frozen_true, Vars), term_attvars(Vars, _).
100 : (maplist(frozen_true, Vars), frozen(Vars, _)).
call_residue_vars(maplist(frozen_true, Vars), _).
phrase_from_file(string(_), File).
phrase_from_file(string(_), File, []).
phrase_from_stream(string(_), In).
stream_to_lazy_list(In, X), phrase(string(_), X).
