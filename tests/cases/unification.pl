% Unification, the standard order, variants and subsumption.

?- f(X, b) = f(a, Y).
%= X = a, Y = b

?- 1 = 1.0.
%= false

?- f(X, b) \= f(a, c).
%= true

?- _ \= a.
%= false

?- unify_with_occurs_check(X, f(X)).
%= false

?- unify_with_occurs_check(f(X, Y), f(Y, g(Z))).
%= X = g(Z), Y = g(Z)

?- f(X) == f(X).
%= true

?- f(_) == f(_).
%= false

?- 0.0 \== -0.0.
%= true

?- _ @< 1.0, 1.0 @< 1, 1 @< "s", "s" @< a, a @< f(x).
%= true

?- g(a) @> f(b), f(a, a) @> g(b), a @=< a, a @>= a.
%= true

?- compare(O, 1, 2).
%= O = <

?- compare(O, f(a), f(a)).
%= O = =

?- compare(O, 1, 1.0).
%= O = >

?- compare(>, 1, 2).
%= false

?- compare(a, 1, 2).
%! domain_error(order,a)

?- compare(1, 1, 2).
%! type_error(atom,1)

?- f(X, Y) =@= f(Y, X).
%= true

?- f(X, X) =@= f(X, _).
%= false

?- f(X, _) =@= f(X, X).
%= false

?- f(1) \=@= f(1.0).
%= true

?- _X = f(_X, _), _Y = f(_Y, _), _X =@= _Y.
%= true

?- same_term(f(a), f(a)).
%= false

?- X = f(a), same_term(X, X).
%= X = f(a)

?- same_term(1.0, 1.0).
%= true

?- ?=(a, b).
%= true

?- ?=(X, X).
%= true

?- ?=(f(_), f(a)).
%= false

?- subsumes_term(f(X, Y), f(Z, Z)).
%= true

?- subsumes_term(f(Z, Z), f(_, _)).
%= false

?- subsumes_term(X, f(X)).
%= false

?- subsumes_term(f(a), f(_)).
%= false

?- unifiable(f(X, Y, Z), f(1, 2, X), L).
%= L = [Z=1,Y=2,X=1]

?- unifiable(f(g(X), Y), f(g(1), 2), L).
%= L = [Y=2,X=1]

?- unifiable(a, a, L).
%= L = []

?- unifiable(f(_, a), f(1, b), _).
%= false
