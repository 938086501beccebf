% Hashes and sizes. The hash values themselves differ between systems.

?- term_hash(f(_), H).
%= true

?- term_hash(f(a, 1.5, "s"), _H), integer(_H), term_hash(f(a, 1.5, "s"), _H).
%= true

?- term_hash(f(1), _H), term_hash(f(1.0), _H).
%= false

?- _X = f(_X), term_hash(_X, _H), integer(_H).
%= true

?- term_hash(f(g(_)), 2, 100, _H), between(0, 99, _H), term_hash(f(g(a)), 2, 100, _H).
%= true

?- term_hash(f(g(_)), 3, 100, H).
%= true

?- term_hash(a, 1, 0, _).
%! domain_error(not_less_than_one,1)

?- term_hash(a, a, 1, _).
%! type_error(integer,a)

?- variant_sha1(f(X, Y, X), _H), variant_sha1(f(Y, X, Y), _H), atom_length(_H, N).
%= N = 40

?- variant_sha1(f(X, X), _H), variant_sha1(f(X, _), _H).
%= false

?- _X = f(_X), catch(variant_sha1(_X, _), error(type_error(Type, _), _), true).
%= Type = acyclic_term

?- variant_hash(f(_), _H), variant_hash(f(_), _H).
%= true

?- variant_hash(a, _H), variant_hash("a", _H).
%= false

?- member(T, [a, 1.0, "abc", "abcdefghijklmnopq", [a, b], 1r3]), term_size(T, S).
%= T = a, S = 0
%= T = 1.0, S = 3
%= T = "abc", S = 3
%= T = "abcdefghijklmnopq", S = 5
%= T = [a,b], S = 6
%= T = 1r3, S = 6

?- member(_E, [10, 18, 23]), _N is 10**_E, term_size(_N, S).
%= S = 0
%= S = 3
%= S = 5

?- _G = g(a), term_size(f(_G, _G), S).
%= S = 5
