% A group in which every element is its own inverse is commutative.
cnf(identity, axiom, times(e,X) = X).
cnf(inverse, axiom, times(inverse(X),X) = e).
cnf(associative, axiom, times(times(X,Y),Z) = times(X,times(Y,Z))).
cnf(squares, hypothesis, times(X,X) = e).
cnf(goal, negated_conjecture, times(a,b) != times(b,a)).
