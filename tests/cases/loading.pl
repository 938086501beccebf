% Loading files.

:- include(shared/loading).

load(Name, Lines, Faults) :-
    file_name_extension(Name, pl, File),
    file(File, Lines),
    faults(consult(Name), Faults).

?- load(plain, ['a(1).', 'a(2).', 'b(X) :- a(X).'], Fs), findall(X, b(X), Xs).
%= Fs = [], Xs = [1,2]
?- load(plain, ['a(3).'], Fs), findall(X, a(X), Xs).
%= Fs = [], Xs = [3]
?- b(_).
%! existence_error(procedure,b/1)
?- load(other, ['a(4).'], Fs), findall(X, a(X), Xs).
%= Fs = [redefined_procedure(static,a/1)], Xs = [4]
?- load(ends, ['e(1).', 'end_of_file.', 'e(2).'], Fs), findall(X, e(X), Xs).
%= Fs = [], Xs = [1]
?- load(script, ['#!/usr/bin/env swipl', 'scripted.'], Fs), scripted.
%= Fs = []
?- load(faulty, ['f(1).', 'f(2 a).', 'f(4).', ':- fail.', ':- atom_length(_, _).', 'f(5).'], Fs),
   findall(X, f(X), Xs).
%= Fs = [syntax_error,goal_failed(directive,user:fail),instantiation_error,goal_failed(directive,user:atom_length(_A,_B))], Xs = [1,4,5]
?- load(heads, ['1.', '"s".', '(p, q).', 'g :- 1.', 'atom_length(a, b).', 'h --> 1.', 'i.'], Fs), i.
%= Fs = [type_error(callable,1),type_error(callable,"s"),cannot_redefine_comma,type_error(callable,1),permission_error(modify,static_procedure,atom_length/2),type_error(callable,1)]
?- load(single, ['s(X, _Y, _z, _).'], Fs).
%= Fs = [singletons(['X','_z'])]
?- load(quiet, [':- style_check(-singleton).', 't(X).'], Fs), style_check(?(singleton)).
%= Fs = []
?- load(apart, ['u(1).', 'v(1).', 'u(2).', 'v(2).'], Fs), findall(X, u(X), Xs).
%= Fs = [discontiguous(u/1,v/1),discontiguous(v/1,u/1)], Xs = [1,2]
?- load(declared, [':- discontiguous w/1.', 'w(1).', 'x(1).', 'w(2).'], Fs).
%= Fs = []
?- load(changing, [':- dynamic d1/1, d2/1.', 'd1(1).', 'd2(1).', 'd1(2).'], Fs).
%= Fs = [discontiguous(d1/1,d2/1)]
?- assertz(d1(3)), faults(consult(changing), Fs), findall(X, d1(X), _Xs), msort(_Xs, Xs).
%= Fs = [discontiguous(d1/1,d2/1)], Xs = [1,2,3]
?- load(own, ['last(mine, mine).', 'between(a, b, c).'], Fs), last(X, _), between(A, _, _).
%= Fs = [], X = mine, A = a
?- load(thrower, [':- throw(ball).'], _).
%! throw(ball)
?- load(unopened, [':- endif.'], Fs).
%= Fs = [no_if]
?- load(unclosed, [':- if(true).'], Fs).
%= Fs = [unterminated]
?- load(order, [':- initialization(write(c)).', ':- write(a).', ':- initialization(write(b), now).',
                '?- write(b).', ':- initialization(write(d), after_load).'], Fs).
%> "abbcd"
%= Fs = []
?- load(late, [':- initialization(fail).', ':- initialization(throw(x)).',
               ':- initialization(write(on)).'], Fs).
%> "on"
%= Fs = [initialization_failure(user:fail),initialization_error(user:throw(x))]
?- initialization(true, sometime).
%! domain_error(initialization_type,sometime)
?- load(m1, [':- multifile m/1.', 'm(1).'], _), load(m2, [':- multifile m/1.', 'm(2).'], Fs),
   findall(X, m(X), Xs).
%= Fs = [], Xs = [1,2]
?- load(m1, [':- multifile m/1.'], Fs), findall(X, m(X), Xs).
%= Fs = [], Xs = [2]
?- unload_file(m2), m(_).
%= false
?- unload_file(never_loaded).
%= true
?- make_directory(sub), file('sub/part.pl', ['n(2).', ':- include(piece).']),
   file('sub/piece.pl', ['n(3).']),
   load(whole, ['n(1).', ':- include(sub/part).', 'n(4).'], Fs), findall(X, n(X), Xs).
%= Fs = [], Xs = [1,2,3,4]
?- unload_file(whole), current_predicate(n/1).
%= false
?- file('hello.pl', ['hi.', ':- write(hello).']), ensure_loaded(hello), ensure_loaded(hello).
%> "hello"
%= true
?- [hello, 'hello.pl'].
%> "hellohello"
%= true
?- consult([hello]), load_files(hello), load_files(hello, [if(not_loaded)]).
%> "hellohello"
%= true
?- load_files(hello, [if(changed)]), load_files(absent, [if(exists)]).
%= true
?- open_string("z(1). z(2).", _In), load_files(text, [stream(_In)]), findall(X, z(X), Xs).
%= Xs = [1,2]
?- file('into.pl', ['there.']), consult(place:into), place:there, \+ catch(there, _, fail).
%= true
?- catch(ensure_loaded(elsewhere:into), error(permission_error(Action, Type, _), _), true).
%= Action = load, Type = source
?- consult(absent).
%! existence_error(source_sink,absent)
?- consult(library(absent)).
%! existence_error(source_sink,library(absent))
?- consult(no_alias(x)).
%! existence_error(source_sink,no_alias(x))
?- consult(_).
%! instantiation_error
?- file('context.pl', ['', ':- source_location(F, L), file_base_name(F, B), write(B:L).',
                       ':- prolog_load_context(module, M), write(M).',
                       ':- prolog_load_context(source, F), file_base_name(F, B), write(B).',
                       ':- prolog_load_context(directory, D), exists_directory(D).']),
   faults(consult(context), Fs).
%> "context.pl:2usercontext.pl"
%= Fs = []
?- source_file(scripted, _F), file_base_name(_F, Base).
%= Base = 'script.pl'
?- source_file(_F), file_base_name(_F, 'script.pl'), !, source_file(Head, _F).
%= Head = scripted
?- source_file(undefined, _).
%= false
?- exists_source(hello), exists_source(library(lists)), \+ exists_source(absent).
%= true
?- exists_source(hello, _F), file_base_name(_F, Base).
%= Base = 'hello.pl'
?- open('latin.pl', write, _Out, [encoding(iso_latin_1)]),
   format(_Out, ":- encoding(iso_latin_1).~nlatin('~c').~n", [233]), close(_Out),
   faults(consult(latin), Fs), latin(_A), atom_codes(_A, Codes).
%= Fs = [], Codes = [233]
?- source_file(scripted, _F), source_file_property(_F, number_of_clauses(N)).
%= N = 1
?- load(quintus, [':- no_style_check(single_var).', 'q(X).'], Fs).
%= Fs = []
?- faults(require([sum_list/2, nowhere/1]), Fs).
%= Fs = [existence_error(procedure,nowhere/1)]
?- style_check(+no_such_style).
%! domain_error(style_name,no_such_style)

?- assertz(file_search_path(parts, sub)), assertz(file_search_path(nested, parts('.'))),
   faults(consult(nested(piece)), Fs), n(X).
%= Fs = [], X = 3
?- file('sub/extra.pl', [':- module(extra, [extra/0]).', 'extra.']),
   assertz(file_search_path(library, sub)), use_module(library(extra)), extra.
%= true
?- absolute_file_name('a/../b', _F), absolute_file_name(b, _F), is_absolute_file_name(_F).
%= true
?- absolute_file_name(a/b, _F, [extensions([txt, pl])]), file_base_name(_F, Base).
%= Base = 'b.txt'
?- absolute_file_name(hello, _F, [extensions([txt, '.pl']), access(read)]), file_base_name(_F, B).
%= B = 'hello.pl'
?- absolute_file_name(parts(piece), _F, [file_type(prolog), access(exist)]), file_base_name(_F, B).
%= B = 'piece.pl'
?- absolute_file_name(sub, _F, [file_type(directory)]), file_base_name(_F, Base).
%= Base = sub
?- absolute_file_name('piece.pl', _F, [relative_to(sub), access(read)]), file_base_name(_F, Base).
%= Base = 'piece.pl'
?- absolute_file_name(a, _F, [extensions([x, y]), solutions(all)]), file_base_name(_F, Base).
%= Base = 'a.x'
%= Base = 'a.y'
?- absolute_file_name(absent, _, [access(read)]).
%! existence_error(source_sink,absent)
?- absolute_file_name(absent, _, [access(read), file_errors(fail)]).
%= false
?- absolute_file_name(absent, _, [file_type(directory)]).
%! existence_error(source_sink,absent)
?- absolute_file_name(no_alias(x), _, []).
%! existence_error(source_sink,no_alias(x))
?- absolute_file_name(no_alias(x), _).
%= false
?- absolute_file_name(_, _).
%! instantiation_error
