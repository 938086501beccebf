?- sub_term(X, f(a, g(b))).
%= X = f(a,g(b))
%= X = a
%= X = g(b)
%= X = b
%~ choicepoint

?- sub_term(g(X), f(g(1), g(2))).
%= X = 1
%= X = 2
%~ choicepoint

?- sub_var(a, f(a, _, a)).
%= true
%= true
%~ choicepoint

?- contains_term(f(X), g(f(1), f(2))).
%= X = 1

?- contains_var(X, f(g(X))).
%= true

?- contains_var(_, f(_)).
%= false

?- free_of_term(a, f(_)).
%= false

?- free_of_term(a, f(b)).
%= true

?- free_of_var(a, f(_)).
%= true

?- free_of_var(a, f(a)).
%= false

?- occurrences_of_term(f(_), g(f(1), f(2), _), N).
%= N = 3

?- occurrences_of_var(f(X), g(f(X), f(2), _), N).
%= N = 1

?- _S = g(X, Y, Z), sub_term_shared_variables(_S, f(Z, _S, X), Vs).
%= Vs = [X,Z]
