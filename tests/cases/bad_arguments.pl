% The simplest faulty call of each predicate whose own file has none.

:- use_module(library(dcg/basics)).
:- use_module(library(dcg/high_order)).

% Arithmetic

?- >=(_, _).
%! instantiation_error
?- =\=(_, _).
%! instantiation_error

% Character input and output

?- peek_char(_, _).
%! instantiation_error
?- get0(f(x)).
%! type_error(character,f(x))
?- get0(_, _).
%! instantiation_error
?- get_code(_, _).
%! instantiation_error
?- peek_code(_, _).
%! instantiation_error
?- get(_, _).
%! instantiation_error
?- skip(_, _).
%! instantiation_error
?- put(_).
%! instantiation_error
?- put(_, _).
%! instantiation_error
?- put_code(_, _).
%! instantiation_error
?- tab(_, _).
%! instantiation_error
?- fill_buffer(_).
%! instantiation_error
?- read_pending_codes(_, _, _).
%! instantiation_error
?- read_pending_chars(_, _, _).
%! instantiation_error
?- copy_stream_data(_, _, _).
%! instantiation_error

% Clause inspection

?- rule(_, _).
%! instantiation_error
?- rule(_, _, _).
%! instantiation_error
?- nth_clause(_, _, _).
%! instantiation_error
?- clause_property(_, _).
%! instantiation_error
?- redefine_system_predicate(_).
%! instantiation_error

% Construction

?- nb_linkarg(_, _, _).
%! instantiation_error

% Control

?- call(_, _, _).
%! instantiation_error
?- call(_, _, _, _).
%! instantiation_error
?- call(_, _, _, _, _).
%! instantiation_error
?- call(_, _, _, _, _, _).
%! instantiation_error
?- call(_, _, _, _, _, _, _).
%! instantiation_error
?- call(_, _, _, _, _, _, _, _).
%! instantiation_error
?- call(_, _, _, _, _, _, _, _, _).
%! instantiation_error
?- call(_, _, _, _, _, _, _, _, _, _).
%! instantiation_error
?- call(_, _, _, _, _, _, _, _, _, _, _).
%! instantiation_error
?- call(_, _, _, _, _, _, _, _, _, _, _, _).
%! instantiation_error

% Writing

?- writeln(_, _).
%! instantiation_error
?- print(_, _).
%! instantiation_error
?- write_canonical(_, _).
%! instantiation_error
?- write_term(_, _, _).
%! instantiation_error
?- write_length(_, _, _).
%! instantiation_error

% Format

?- format(_).
%! instantiation_error

% Declarations

?- thread_local(1).
%! type_error(predicate_indicator,1)
?- dynamic(_, _).
%! instantiation_error
?- discontiguous(1).
%! type_error(predicate_indicator,1)
?- module_transparent(1).
%! type_error(predicate_indicator,1)
?- public(1).
%! type_error(predicate_indicator,1)
?- volatile(1).
%! type_error(predicate_indicator,1)
?- non_terminal(1).
%! type_error(predicate_indicator,1)
?- det(1).
%! type_error(predicate_indicator,1)

% Files

?- tmp_file_stream(_, _, _).
%! instantiation_error
?- shell(_, _).
%! instantiation_error

% Records

?- recordz(_, _, _).
%! instantiation_error

% Loading

?- ensure_loaded(_).
%! instantiation_error
?- autoload(_, _).
%! instantiation_error
?- autoload(_).
%! instantiation_error
?- reexport(_, _).
%! instantiation_error
?- reexport(_).
%! instantiation_error
?- load_files(_, _).
%! instantiation_error
?- load_files(_).
%! instantiation_error
?- unload_file(_).
%! instantiation_error
?- exists_source(_).
%! instantiation_error
?- exists_source(_, _).
%! instantiation_error
?- source_file(-1, -1).
%! type_error(callable,-1)

% Messages

?- print_message(_, _).
%! instantiation_error

% Modules

?- @(_, _).
%! instantiation_error
?- import(_).
%! instantiation_error
?- import_module(_, _).
%! instantiation_error
?- default_module(_, _).
%! instantiation_error
?- delete_import_module(_, _).
%! instantiation_error
?- module(_).
%! instantiation_error

% Reading

?- read_term(_, _).
%! instantiation_error
?- read_clause(_, _, _).
%! instantiation_error
?- term_string(_, _, _).
%! instantiation_error

% Solutions

?- findnsols(_, _, _, _, _).
%! instantiation_error

% Stream properties

?- byte_count(_, _).
%! instantiation_error

% aggregate

?- aggregate(_, _, _, _).
%! instantiation_error

% attributes

?- put_attr(_, _, _).
%! instantiation_error

% backcomp

?- call_cleanup(_, _, _).
%! instantiation_error
?- concat(_, _, _).
%! instantiation_error
?- concat_atom(_, _, _).
%! instantiation_error
?- convert_time(_, _).
%! instantiation_error
?- convert_time(_, _, _, _, _, _, _, _).
%! instantiation_error
?- displayq(_, _).
%! instantiation_error
?- feature(-1, -1).
%! type_error(atom,-1)
?- read_clause(_, _).
%! instantiation_error
?- read_pending_input(_, _, _).
%! instantiation_error
?- read_variables(_, _, _).
%! instantiation_error
?- set_base_module(_).
%! instantiation_error
?- set_feature(_, _).
%! instantiation_error
?- setup_and_call_cleanup(_, _, _).
%! instantiation_error
?- setup_and_call_cleanup(_, _, _, _).
%! instantiation_error
?- sformat(_, _).
%! instantiation_error
?- sformat(_, _, _).
%! instantiation_error
?- string_to_atom(_, _).
%! instantiation_error
?- string_to_list(_, _).
%! instantiation_error
?- substring(_, _, _, _).
%! instantiation_error

% base64

?- base64_encoded(_, _, _).
%! instantiation_error
?- base64url(_, _).
%! instantiation_error

% charsio

?- format_to_chars(_, _, _, _).
%! instantiation_error
?- number_to_chars(_, _, _).
%! instantiation_error
?- open_chars_stream(_, _).
%! instantiation_error
?- read_term_from_chars(_, _, _).
%! instantiation_error
?- with_output_to_chars(_, _).
%! instantiation_error
?- with_output_to_chars(_, _, _).
%! instantiation_error
?- with_output_to_chars(_, _, _, _).
%! instantiation_error

% codesio

?- format_to_codes(_, _, _, _).
%! instantiation_error
?- read_term_from_codes(_, _, _).
%! instantiation_error
?- with_output_to_codes(_, _, _).
%! instantiation_error
?- with_output_to_codes(_, _, _, _).
%! instantiation_error
?- write_term_to_codes(_, _, _).
%! instantiation_error
?- write_term_to_codes(_, _, _, _).
%! instantiation_error

% csv

?- csv([row(f(x))], _, _).
%! type_error(number,f(x))
?- csv_read_file(absent, _, []).
%! existence_error(source_sink,absent)
?- csv_read_file_row(absent, _, []).
%! existence_error(source_sink,absent)
?- csv_write_file(_, _, _).
%! instantiation_error

% ctypes

?- is_alnum(f(x)).
%! type_error(character,f(x))
?- is_alpha(f(x)).
%! type_error(character,f(x))
?- is_ascii(f(x)).
%! type_error(character,f(x))
?- is_cntrl(f(x)).
%! type_error(character,f(x))
?- is_csym(f(x)).
%! type_error(character,f(x))
?- is_csymf(f(x)).
%! type_error(character,f(x))
?- is_digit(f(x)).
%! type_error(character,f(x))
?- is_digit(f(x), f(x), f(x)).
%! type_error(integer,f(x))
?- is_endline(f(x)).
%! type_error(character,f(x))
?- is_graph(f(x)).
%! type_error(character,f(x))
?- is_lower(f(x)).
%! type_error(character,f(x))
?- is_period(f(x)).
%! type_error(character,f(x))
?- is_print(f(x)).
%! type_error(character,f(x))
?- is_punct(f(x)).
%! type_error(character,f(x))
?- is_quote(f(x)).
%! type_error(character,f(x))
?- is_space(f(x)).
%! type_error(character,f(x))
?- is_upper(f(x)).
%! type_error(character,f(x))
?- is_white(f(x)).
%! type_error(character,f(x))
?- to_lower(f(x), f(x)).
%! type_error(character,f(x))
?- to_upper(f(x), f(x)).
%! type_error(character,f(x))
?- upper_lower(f(x), f(x)).
%! type_error(character,f(x))

% date

?- day_of_the_year(_, _).
%! instantiation_error
?- parse_time(_, _, _).
%! instantiation_error

% dcg/basics

?- float(f(x), f(x), f(x)).
%! type_error(number,f(x))

% dcg/high_order

?- foreach(_, _, _, _, _).
%! instantiation_error
?- sequence(_, _, _, _, _).
%! instantiation_error
?- sequence(_, _, _, _, _, _, _).
%! instantiation_error

% dialect

?- expects_dialect(_).
%! instantiation_error

% edinburgh

?- display(_, _).
%! instantiation_error
?- fileerrors(_, _).
%! instantiation_error
?- reconsult(_).
%! instantiation_error

% filesex

?- delete_directory_and_contents(_).
%! instantiation_error
?- delete_directory_contents(_).
%! instantiation_error
?- directory_member(_, _, _).
%! instantiation_error
?- ensure_directory(_).
%! instantiation_error
?- make_directory_path(_).
%! instantiation_error

% hashtable

?- ht_del(_, _, _).
%! instantiation_error
?- ht_gen(_, _, _).
%! instantiation_error
?- ht_get(_, _, _).
%! instantiation_error
?- ht_keys(_, _).
%! instantiation_error
?- ht_pairs(_, _).
%! instantiation_error
?- ht_put(_, _, _, _, _).
%! instantiation_error
?- ht_put_new(_, _, _).
%! instantiation_error
?- ht_update(_, _, _, _).
%! instantiation_error

% heaps

?- add_to_heap(_, _, _, _).
%! instantiation_error
?- delete_from_heap(_, _, _, _).
%! instantiation_error
?- get_from_heap(_, _, _, _).
%! instantiation_error
?- merge_heaps(_, _, _).
%! instantiation_error
?- min_of_heap(_, _, _, _, _).
%! instantiation_error

% listing

?- listing(1, []).
%! type_error(predicate_indicator,1)
?- portray_clause(_, _, _).
%! instantiation_error

% nb_set

?- add_nb_set(_, _, _).
%! instantiation_error
?- gen_nb_set(_, _).
%! instantiation_error
?- nb_set_to_list(_, _).
%! instantiation_error

% option

?- select_option(_, _, _, _).
%! instantiation_error

% oset

?- oset_diff(_, _, _).
%! existence_error(matching_rule,ordsets:ord_subtract(_A,_B,_C))
?- oset_dunion(_, _).
%! existence_error(matching_rule,ordsets:ord_union(_A,_B))
?- oset_union(_, _, _).
%! existence_error(matching_rule,ordsets:ord_union(_A,_B,_C))

% plunit

?- begin_tests(_).
%! instantiation_error
?- run_tests(_, _).
%! instantiation_error

% pprint

?- print_term(a, [output(absent)]).
%! existence_error(stream,absent)

% prolog_code

?- comma_list(-1, -1).
%! type_error(list,-1)
?- semicolon_list(-1, -1).
%! type_error(list,-1)

% pure_input

?- phrase_from_file(_, _, _).
%! instantiation_error
?- stream_to_lazy_list(absent, _).
%! existence_error(stream,absent)

% quintus

?- abs(_, _).
%! instantiation_error
?- acos(_, _).
%! instantiation_error
?- asin(_, _).
%! instantiation_error
?- atan(_, _).
%! instantiation_error
?- atan2(_, _, _).
%! instantiation_error
?- atom_char(_, _).
%! instantiation_error
?- ceiling(_, _).
%! instantiation_error
?- compile(_).
%! instantiation_error
?- cos(_, _).
%! instantiation_error
?- floor(_, _).
%! instantiation_error
?- genarg(_, _, _).
%! instantiation_error
?- log(_, _).
%! instantiation_error
?- log10(_, _).
%! instantiation_error
?- midstring(_, _, _).
%! instantiation_error
?- midstring(_, _, _, _).
%! instantiation_error
?- midstring(_, _, _, _, _).
%! instantiation_error
?- midstring(_, _, _, _, _, _).
%! instantiation_error
?- on_exception(_, _, _).
%! instantiation_error
?- pow(_, _, _).
%! instantiation_error
?- prolog_flag(-1, -1).
%! type_error(atom,-1)
?- raise_exception(_).
%! instantiation_error
?- round(_, _).
%! instantiation_error
?- sin(_, _).
%! instantiation_error
?- skip_line(_).
%! instantiation_error
?- stream_position(_, _, _).
%! instantiation_error
?- tan(_, _).
%! instantiation_error

% rbtrees

?- rb_apply(_, _, _, _).
%! existence_error(matching_rule,rbtrees:rb_apply(_A,_B,user:_C,_D))
?- rb_clone(_, _, _).
%! existence_error(matching_rule,rbtrees:rb_clone(_A,_B,_C))
?- rb_del_max(_, _, _, _).
%! existence_error(matching_rule,rbtrees:rb_del_max(_A,_B,_C,_D))
?- rb_del_min(_, _, _, _).
%! existence_error(matching_rule,rbtrees:rb_del_min(_A,_B,_C,_D))
?- rb_delete(_, _, _, _).
%! existence_error(matching_rule,rbtrees:rb_delete(_A,_B,_C,_D))
?- rb_fold(_, _, _, _).
%! existence_error(matching_rule,rbtrees:rb_fold(user:_A,_B,_C,_D))
?- rb_insert_new(_, _, _, _).
%! existence_error(matching_rule,rbtrees:rb_insert_new(_A,_B,_C,_D))
?- rb_map(_, _).
%! existence_error(matching_rule,rbtrees:rb_map(_A,user:_B))
?- rb_map(_, _, _).
%! existence_error(matching_rule,rbtrees:rb_map(_A,user:_B,_C))
?- rb_min(_, _, _).
%! existence_error(matching_rule,rbtrees:rb_min(_A,_B,_C))
?- rb_next(_, _, _, _).
%! existence_error(matching_rule,rbtrees:rb_next(_A,_B,_C,_D))
?- rb_partial_map(_, _, _, _).
%! existence_error(matching_rule,rbtrees:rb_partial_map(_A,_B,user:_C,_D))
?- rb_previous(_, _, _, _).
%! existence_error(matching_rule,rbtrees:rb_previous(_A,_B,_C,_D))
?- rb_update(_, _, _, _).
%! existence_error(matching_rule,rbtrees:rb_update(_A,_B,_C,_D))
?- rb_update(_, _, _, _, _).
%! existence_error(matching_rule,rbtrees:rb_update(_A,_B,_C,_D,_E))

% readutil

?- read_line_to_codes(_, _, _).
%! instantiation_error
?- read_stream_to_codes(_, _).
%! instantiation_error
?- read_stream_to_codes(_, _, _).
%! instantiation_error

% solution_sequences

?- distinct(_, _).
%! instantiation_error
?- group_by(_, _, _, _).
%! instantiation_error
?- reduced(_).
%! instantiation_error

% strings

?- indent_lines(_, _, _, _).
%! instantiation_error

% terms

?- foldsubterms(_, _, _, _).
%! instantiation_error
?- foldsubterms(_, _, _, _, _).
%! instantiation_error
?- mapsubterms(-1, -1, -1).
%! type_error(callable,-1)
?- mapsubterms_var(_, _, _).
%! instantiation_error
?- same_functor(_, _, _).
%! instantiation_error
?- same_functor(_, _, _, _).
%! instantiation_error

% thread

?- concurrent_and(_, _).
%! instantiation_error
?- concurrent_and(_, true, [threads(1)]).
%! instantiation_error
?- concurrent_forall(_, _).
%! instantiation_error
?- concurrent_forall(_, true, [threads(1)]).
%! instantiation_error

% ugraphs

?- add_edges(_, _, _).
%! instantiation_error
?- add_vertices(_, _, _).
%! instantiation_error
?- del_edges(_, _, _).
%! instantiation_error
?- del_vertices(_, _, _).
%! instantiation_error
?- vertices_edges_to_ugraph(_, _, _).
%! instantiation_error

% utf8

?- utf8_codes([a], _, _).
%! type_error(evaluable,a/0)

% yall

?- >>(_, _, _).
%! instantiation_error
?- >>(_, _, _, _).
%! instantiation_error
?- >>(_, _, _, _, _).
%! instantiation_error
?- >>(_, _, _, _, _, _).
%! instantiation_error
?- >>(_, _, _, _, _, _, _).
%! instantiation_error
?- >>(_, _, _, _, _, _, _, _).
%! instantiation_error
?- >>(_, _, _, _, _, _, _, _, _).
%! instantiation_error
?- /(_, _, _).
%! instantiation_error
?- /(_, _, _, _).
%! instantiation_error
?- /(_, _, _, _, _).
%! instantiation_error
?- /(_, _, _, _, _, _).
%! instantiation_error
?- /(_, _, _, _, _, _, _).
%! instantiation_error
?- /(_, _, _, _, _, _, _, _).
%! instantiation_error
?- /(_, _, _, _, _, _, _, _, _).
%! instantiation_error

% attributes

?- put_attrs(a, []).
%! uninstantiation_error(a)
