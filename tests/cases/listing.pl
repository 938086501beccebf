:- dynamic counter/1, nothing/2, m:inner/1.
:- multifile shared/1.
:- meta_predicate apply_to(0, ?).

counter(1).
counter(N) :- limit(N, M, _Unused), M = 1.

shared(1).

apply_to(Goal, _) :- call(Goal).

greeting --> salutation, name.

m:inner(1).
m:inner(X) :- outer(X).

% Facts and other terms.

?- portray_clause(foo).
%> "foo.\n"
%= true

?- portray_clause('A b'(_X, _Y, _, _X, "s", '$VAR'('Foo'), [1, 2|_Y], {a, b}, 1-2, (a :- b, c), - a)).
%> "'A b'(A, B, _, A, \"s\", Foo, [1, 2|B], {a, b}, 1-2, (a:-b, c), -a).\n"
%= true

?- portray_clause([a, b]), portray_clause(_), portray_clause(1), portray_clause(+), portray_clause((a, b)).
%> "[a, b].\n_.\n1.\n+ .\na,\nb.\n"
%= true

?- length(_L, 28), portray_clause(f(_L, _L)).
%> "f([A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z, A1, B1], [A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z, A1, B1]).\n"
%= true

?- numlist(1, 40, _L), portray_clause(f(_L)).
%> "f([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40]).\n"
%= true

?- _X = f(_X), portray_clause(_X).
%> "@(S_1, [S_1=f(S_1)]).\n"
%= true

% Rules.

?- portray_clause((a :- true)).
%> "a.\n"
%= true

?- portray_clause((a(_X) :- b(_X), \+ c, \+ (d, e), !, _X, ((f, g), h))).
%> "a(A) :-\n    b(A),\n    \\+ c,\n    \\+ ( d,\n         e\n       ),\n    !,\n    A,\n    f,\n    g,\n    h.\n"
%= true

?- portray_clause((a :- (f -> g ; h), (i ; j), (k -> l), (m *-> n ; o -> p ; q))).
%> "a :-\n    (   f\n    ->  g\n    ;   h\n    ),\n    (   i\n    ;   j\n    ),\n    (   k\n    ->  l\n    ),\n    (   m\n    *-> n\n    ;   o\n    ->  p\n    ;   q\n    ).\n"
%= true

?- portray_clause((a :- ((b ; c) -> (d ; e), f ; (g -> h ; i), j))).
%> "a :-\n    (   (   b\n        ;   c\n        )\n    ->  (   d\n        ;   e\n        ),\n        f\n    ;   (   g\n        ->  h\n        ;   i\n        ),\n        j\n    ).\n"
%= true

?- portray_clause((a :- ((b ; c) ; d), \+ (a ; b), \+ \+ a, (\+ (a, b) -> c ; d))).
%> "a :-\n    (   (   b\n        ;   c\n        )\n    ;   d\n    ),\n    \\+ (   a\n       ;   b\n       ),\n    \\+ \\+ a,\n    (   \\+ ( a,\n             b\n           )\n    ->  c\n    ;   d\n    ).\n"
%= true

?- portray_clause((a :- (b -> c -> d ; e), (f -> (g -> h)))).
%> "a :-\n    (   b\n    ->  (   c\n        ->  d\n        )\n    ;   e\n    ),\n    (   f\n    ->  g\n    ->  h\n    ).\n"
%= true

?- portray_clause((a :- forall(b(_X), (c(_X), d)), findall(_X, (a ; b), _), catch(a, _, true), once((a, b)))).
%> "a :-\n    forall(b(A),\n           ( c(A),\n             d\n           )),\n    findall(A,\n            (   a\n            ;   b\n            ),\n            _),\n    catch(a, _, true),\n    once(( a,\n           b\n         )).\n"
%= true

?- portray_clause((a :- b((c, d)), findall((x, y), e, _), forall(f, \+ g))).
%> "a :-\n    b((c, d)),\n    findall((x, y), e, _),\n    forall(f, \\+g).\n"
%= true

?- portray_clause((a :- _X is 1+2*3, _X > 1, _Y = [_X|_Y], _Y \== f(a, b), _X =.. _Y, _X - 1 =:= -1)).
%> "a :-\n    A is 1+2*3,\n    A>1,\n    B=[A|B],\n    B\\==f(a, b),\n    A=..B,\n    A-1=:= -1.\n"
%= true

?- portray_clause((a --> b, [c], {d, e}, "s", {f})).
%> "a -->\n    b,\n    [c],\n    { d,\n      e\n    },\n    \"s\",\n    { f\n    }.\n"
%= true

?- portray_clause((a :- {b, c}, {d})).
%> "a :-\n    { b,\n      c\n    },\n    { d\n    }.\n"
%= true

?- portray_clause((a, b => c, d)).
%> "a, b =>\n    c,\n    d.\n"
%= true

?- portray_clause((a :- m:(b, c))).
%> "a :-\n    m:\n    (   b,\n        c\n    ).\n"
%= true

?- portray_clause(m:(a :- b)).
%> "m:(a:-b).\n"
%= true

?- portray_clause((:- dynamic a/1, b/2)), portray_clause((:- a, b)), portray_clause((?- a)).
%> ":- (dynamic a/1, b/2).\n:- a,\n   b.\n?- a.\n"
%= true

?- portray_clause((:- module(a, [b/1, c/2]))).
%> ":- module(a,\n          [ b/1,\n            c/2\n          ]).\n"
%= true

?- portray_clause((a :- (b ; c -> d -> e), (f -> (g ; h)), (i *-> j -> k))).
%> "a :-\n    (   b\n    ;   c\n    ->  d\n    ->  e\n    ),\n    (   f\n    ->  (   g\n        ;   h\n        )\n    ),\n    (   i\n    *-> j\n    ->  k\n    ).\n"
%= true

% Long goals.

?- format(atom(_A), "~68c", [0'a]), portray_clause((h :- f(_A, x), f(_A, xx), f(_A, xxx), _ = f(_A, xx))).
%> "h :-\n    f(aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa, x),\n    f(aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa, xx),\n    f(aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa,\n      xxx),\n    _=f(aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa, xx).\n"
%= true

?- format(atom(_A), "~30c", [0'a]), portray_clause((h :- f(x, [_A, _A, _A|_], g(_A, _A, _A), [_A]))).
%> "h :-\n    f(x,\n      [ aaaaaaaaaaaaaaaaaaaaaaaaaaaaaa,\n        aaaaaaaaaaaaaaaaaaaaaaaaaaaaaa,\n        aaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\n      | _\n      ],\n      g(aaaaaaaaaaaaaaaaaaaaaaaaaaaaaa,\n        aaaaaaaaaaaaaaaaaaaaaaaaaaaaaa,\n        aaaaaaaaaaaaaaaaaaaaaaaaaaaaaa),\n      [aaaaaaaaaaaaaaaaaaaaaaaaaaaaaa]).\n"
%= true

% Options.

?- current_output(_S), portray_clause(_S, f('A')), portray_clause(_S, (a :- b), [indent(4)]).
%> "f('A').\n    a :-\n        b.\n"
%= true

?- current_output(_S), portray_clause(_S, f(_X, _Y, _Y, _Z, _Z), [variable_names(['Foo' = _X, 'A' = _Y])]).
%> "f(Foo, A, A, B, B).\n"
%= true

?- portray_clause(user_input, a).
%! permission_error(output,stream,user_input)

% Listings.

?- listing(counter).
%> ":- dynamic counter/1.\n\ncounter(1).\ncounter(N) :-\n    limit(N, M, _Unused),\n    M=1.\n\n"
%= true

?- listing(nothing/2).
%> ":- dynamic nothing/2.\n\n\n"
%= true

?- listing([shared/1, counter(_)]).
%> ":- multifile shared/1.\n\nshared(1).\n\n:- dynamic counter/1.\n\ncounter(1).\ncounter(N) :-\n    limit(N, M, _Unused),\n    M=1.\n\n"
%= true

?- listing(apply_to, [variable_names(generated)]).
%> ":- meta_predicate apply_to(0,?).\n\napply_to(A, _) :-\n    call(A).\n\n"
%= true

?- listing(greeting//0, [variable_names(generated)]).
%> "greeting(A, B) :-\n    salutation(A, C),\n    name(C, B).\n\n"
%= true

?- listing(m:inner/1).
%> ":- dynamic inner/1.\n\ninner(1).\ninner(A) :-\n    user:outer(A).\n\n"
%= true

?- listing(write/1).
%> "%   Foreign: system:write/1\n\n"
%= true

?- open('named.pl', write, _S), format(_S, "named(First, Second, _) :- a(First), b(Second).~n", []),
   close(_S), consult(named), listing(named/3).
%> "named(First, Second, _) :-\n    a(First),\n    b(Second).\n\n"
%= true

?- assertz(listed(1)), with_output_to(string(_S), listing), once(sub_string(_S, _, _, _, "listed(1).\n")).
%= true

?- listing(missing).
%! existence_error(procedure,missing)

?- listing(missing/3).
%! existence_error(procedure,missing/3)

?- listing(1).
%! type_error(predicate_indicator,1)

shop:tax(20).
bank:tax(5).
bank:tax(5, 6).

?- listing(tax).
%> "bank:tax(5).\n\nbank:tax(5, 6).\n\nshop:tax(20).\n\n"
%= true

?- listing(tax/2).
%> "bank:tax(5, 6).\n\n"
%= true

?- listing(shop:tax).
%> "tax(20).\n\n"
%= true

?- catch(listing(shop:tax/2), error(existence_error(procedure, _), _), write(none)).
%> "none"
%= true

:- meta_predicate shop:each(1, +).
shop:each(_, []).

?- listing(each).
%> ":- meta_predicate shop:each(1,+).\n\nshop:each(_, []).\n\n"
%= true
