% Predicates that the file of their own subject does not call.

:- use_module(library(dcg/basics)).

written(File, Clauses) :-
    setup_call_cleanup(open(File, write, Out), maplist(portray_clause(Out), Clauses), close(Out)).

?- callable(a), callable(f(_)), \+ callable(1), \+ callable(_), \+ callable("a").
%= true
?- assertz(word(a, b)), non_terminal(word//0), predicate_property(word(_, _), non_terminal).
%= true
?- written('a.pl', [(:- module(a, [a1/0, a2/0])), a1, a2]), written('uses_a.pl', [(:- autoload(a, [a1/0]))]),
   consult(uses_a), a1.
%= true
?- written('b.pl', [(:- module(b, [b1/0])), b1]), written('uses_b.pl', [(:- autoload(b))]),
   consult(uses_b), b1.
%= true
?- written('c.pl', [(:- module(c, [])), (:- reexport(a, [a2/0])), (:- reexport(b))]), use_module(c),
   module_property(c, exports(_E)), msort(_E, Exports).
%= Exports = [a2/0,b1/0]
?- written('d.pl', [(:- initialization(write(last))), (:- write(first))]), consult(d).
%> "firstlast"
%= true
?- written('e.pl', [(:- at_initialization(true)), (:- write(loaded))]), consult(e).
%> "loaded"
%= true
?- written('f.pl', [f, (:- source_location(_, L), write(L)), (:- prolog_load_context(module, M), write(M))]),
   consult(f).
%> "2user"
%= true
?- version.
%= true

?- put_attr(_X, colour, red), var(_X).
%= true
?- put_attrs(_X, att(colour, red, [])), var(_X).
%= true

?- displayq(current_output, 'A'+1).
%> "+('A',1)"
%= true
?- open_string("abc", _S), peek_char(_S, _), read_pending_input(_S, Codes, []).
%= Codes = [97,98,99]
?- assertz(lockable), lock_predicate(lockable, 0), unlock_predicate(lockable, 0).
%= true

?- is_alnum(0'1), is_alpha(0'a), is_cntrl(7), is_csym(0'1), is_csymf(0'_), is_digit(0'1).
%= true
?- is_endline(10), is_graph(0'a), is_lower(0'a), is_newline(10), is_period(0'?), is_print(0'a).
%= true
?- is_punct(0'+), is_quote(0'"), is_space(10), is_upper(0'A), is_white(32).
%= true
?- is_alnum(0'+) ; is_csymf(0'1) ; is_lower(0'A) ; is_white(10) ; is_graph(32) ; is_upper(0'a).
%= false
?- is_newpage(12).
%= true

?- phrase((blanks_to_nl, nonblank(C), nonblanks(Cs)), `  \nabc d`, Rest).
%= C = 97, Cs = [98,99], Rest = [32,100]
?- phrase((csym(C), eol), `a\r\nb`, Rest).
%= C = a, Rest = [98]
?- phrase((prolog_var_name(N), string_without(`;`, S), ";", xdigits(Ds)), `Ab1 = x;fF`).
%= N = 'Ab1', S = [32,61,32,120], Ds = [15,15]

?- is_control_goal((a ; b)), \+ is_control_goal(a).
%= true
?- open_string("a\nb", _S), set_input(_S), skip_line, get_char(C).
%= C = b
?- findall(_X, concurrent_and(between(1, 4, _X), _X > 2, [threads(2)]), _L), msort(_L, L).
%= L = [3,4]

?- >>([A, B, C], T = t(A, B, C), 1, 2, 3).
%= true
?- >>([A, B, C, D], print(A-B-C-D), 1, 2, 3, 4).
%> "1-2-3-4"
%= true
?- >>([A, _, _, _, E], print(A-E), 1, 2, 3, 4, 5).
%> "1-5"
%= true
?- >>([A, _, _, _, _, F], print(A-F), 1, 2, 3, 4, 5, 6).
%> "1-6"
%= true
?- >>([A, _, _, _, _, _, G], print(A-G), 1, 2, 3, 4, 5, 6, 7).
%> "1-7"
%= true
?- /({}, succ, 1, X).
%= X = 2
?- /({}, plus, 1, 2, X).
%= X = 3
?- /({}, call, plus, 1, 2, X).
%= X = 3
?- /({}, call, call, plus, 1, 2, X).
%= X = 3
?- /({}, call, call, call, plus, 1, 2, X).
%= X = 3
?- /({}, call, call, call, call, plus, 1, 2, X).
%= X = 3

opt_type(v, verbose, boolean).

?- argv_usage(debug).
%= true
?- cli_enable_development_system.
%= true

?- \+ tracing, notrace.
%= true
?- spy(written/2), nospy(written/2), nospyall, nodebug.
%= true
?- leash(-all), visible(-all), trace, notrace, nodebug.
%= true
?- spy(_).
%! instantiation_error
?- nospy(_).
%! instantiation_error
?- leash(_).
%! instantiation_error
?- visible(_).
%! instantiation_error
