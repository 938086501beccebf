% Modules and declarations.

:- include(shared/loading).

?- file('shapes.pl', [':- module(shapes, [area/2, side/1, word//0, op(700, xfx, has)]).',
                      'area(square(S), A) :- square(S, A).', 'square(S, A) :- A is S*S.',
                      'side(3).', 'word --> [w].']),
   faults(use_module(shapes), Fs), area(square(2), A).
%= Fs = [], A = 4
?- square(2, _).
%! existence_error(procedure,square/2)
?- shapes:square(3, A).
%= A = 9
?- current_op(P, T, has).
%= P = 700, T = xfx
?- predicate_property(area(_, _), imported_from(M)).
%= M = shapes
?- faults(use_module(a:shapes, [side/1 as edge, word//0]), Fs), a:edge(X), a:word(Ws, []).
%= Fs = [], X = 3, Ws = [w]
?- set_module(b:base(system)), faults(use_module(b:shapes, except([side/1])), Fs), b:side(_).
%! existence_error(procedure,b:side/1)
?- set_module(c:base(system)), use_module(c:shapes, except([side/1 as edge])), c:edge(X),
   c:area(square(1), A).
%= X = 3, A = 1
?- set_module(d:base(system)), use_module(d:shapes, [side/1]), current_op(_, _, d:has).
%= false
?- use_module(d:shapes, [op(_, _, has)]), current_op(P, _, d:has).
%= P = 700
?- use_module(e:shapes, [square/2]), e:square(2, A).
%= A = 4
?- faults(use_module(f:shapes, except([absent/1])), Fs).
%= Fs = [existence_error(export,absent/1,module(shapes))]
?- file('rival.pl', [':- module(rival, [side/1]).', 'side(4).']),
   faults(use_module(rival), Fs), side(X).
%= Fs = [permission_error(import_into(user),procedure,rival:side/1)], X = 3
?- file('mine.pl', ['side(5).']), faults(consult(mine), Fs), side(X), shapes:side(Y).
%= Fs = [ignored_weak_import(user,shapes:side/1)], X = 5, Y = 3
?- file('strict.pl', [':- module(strict, []).', ':- use_module(shapes, [side/1]).', 'side(6).']),
   faults(use_module(strict), Fs), strict:side(X).
%= Fs = [permission_error(redefine,imported_procedure,shapes:side/1)], X = 3
?- file('lacking.pl', [':- module(lacking, [promised/1]).']), faults(use_module(lacking), Fs).
%= Fs = [undefined_export(lacking,promised/1)]
?- file('twin.pl', [':- module(shapes, []).']), use_module(twin).
%! permission_error(redefine,module,shapes)
?- file('bare.pl', ['bare.']), use_module(bare).
%! domain_error(module_header,bare)
?- file('front.pl', [':- module(front, []).', ':- reexport(shapes, [side/1 as front_side]).',
                     ':- reexport(library(lists), [last/2]).']),
   faults(use_module(front), Fs), front_side(X), module_property(front, exports(_E)), msort(_E, E).
%= Fs = [], X = 3, E = [front_side/1,last/2]
?- file('ping.pl', [':- module(ping, [ping/1]).', ':- use_module(pong).',
                    'ping(0) :- !.', 'ping(N) :- M is N-1, pong(M).']),
   file('pong.pl', [':- module(pong, [pong/1]).', ':- use_module(ping).', 'pong(N) :- ping(N).']),
   faults(use_module(ping), Fs), ping(3).
%= Fs = []
?- file('local.pl', [':- module(local, [text/1]).', ':- op(200, xfy, secret).',
                     ':- set_prolog_flag(double_quotes, codes).', 'text("a" secret b).']),
   use_module(local), text(T), \+ current_op(_, _, secret), current_prolog_flag(double_quotes, F).
%= T = secret([97],b), F = string
?- file('meta.pl', [':- module(meta, [twice/1, whose/3]).',
                    ':- meta_predicate twice(0), whose(:, +, -).',
                    'twice(G) :- G, G.', 'whose(A, B, A-B).', 'say :- write(meta).']),
   use_module(meta), assertz((say :- write(user))), twice(say), whose(a, b, W), g:whose(h:a, b, V).
%> "useruser"
%= W = (user:a)-b, V = (h:a)-b
?- @(whose(a, b, W), there).
%= W = (there:a)-b
?- @(context_module(M), there).
%= M = there
?- file('grow.pl', [':- module(grow, []).', 'later.', ':- export(later/0).']),
   use_module(grow), later.
%= true
?- file('lazy.pl', [':- module(lazy, [lazy/0]).', 'lazy.']),
   file('idle.pl', [':- autoload(lazy, [lazy/0]).']), consult(idle), lazy.
%= true
?- import(shapes:square/2), square(4, A).
%= A = 16
?- export(foo).
%! type_error(predicate_indicator,foo)

append(_, _, mine).

?- append(a, b, X), append([[1], [2]], Ys), lists:append([1], [2], Zs).
%= X = mine, Ys = [1,2], Zs = [1,2]
?- current_module(shapes), \+ current_module(no_such_module), \+ current_module(1).
%= true
?- module_property(shapes, class(C)), module_property(shapes, exported_operators(Ops)).
%= C = user, Ops = [op(700,xfx,has)]
?- module_property(shapes, file(_F)), file_base_name(_F, Base).
%= Base = 'shapes.pl'
?- module_property(lists, class(C)).
%= C = library
?- module_property(shapes, colour(_)).
%= false
?- strip_module(a:b:c, M, T).
%= M = b, T = c
?- strip_module(c, M, T).
%= M = user, T = c
?- strip_module(V:c, M, T).
%= M = user, T = V:c
?- context_module(M), elsewhere:context_module(N).
%= M = user, N = elsewhere
?- import_module(shapes, M).
%= M = user
?- import_module(lists, M).
%= M = system
?- findall(M, default_module(shapes, M), Ms).
%= Ms = [shapes,user,system]
?- assertz(base:inherited(1)), add_import_module(heir, base, start), heir:inherited(X),
   findall(M, import_module(heir, M), Ms).
%= X = 1, Ms = [base,user]
?- add_import_module(base, heir, end).
%! permission_error(add_import,module,base)
?- delete_import_module(heir, base), findall(M, import_module(heir, M), Ms).
%= Ms = [user]
?- delete_import_module(heir, base).
%= false

?- dynamic((p1/1, [p2/0, k:p3//1])), \+ p1(_), \+ p2, \+ k:p3(_, _, _).
%= true
?- dynamic(p4/1 as incremental), \+ p4(_).
%= true
?- dynamic([p5/1], [multifile(true)]), predicate_property(p5(_), multifile).
%= true
?- thread_local(p6/1), assertz(p6(1)), p6(X).
%= X = 1
?- discontiguous(p7/1), p7(_).
%= false
?- multifile(p8/1), p8(_).
%= false
?- dynamic(p9/1), volatile(p9/1), public(p9/1), module_transparent(p9/1),
   predicate_property(p9(_), public).
%= true
?- dynamic(foo).
%! type_error(predicate_indicator,foo)
?- dynamic(foo/a).
%! type_error(integer,a)
?- dynamic(foo/(-1)).
%! domain_error(not_less_than_zero,-1)
?- dynamic(1/1).
%! type_error(atom,1)
?- dynamic(_/1).
%! instantiation_error
?- dynamic(atom_length/2).
%! permission_error(modify,static_procedure,atom_length/2)
?- multifile(foo).
%! type_error(predicate_indicator,foo)
?- meta_predicate(foo(x)).
%! domain_error(meta_argument_specifier,x)
?- meta_predicate(foo(_)).
%! instantiation_error
?- predicate_property(twice(_), meta_predicate(Spec)).
%= Spec = twice(0)
