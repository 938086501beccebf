% The oldest syllogism.
fof(men_die, axiom, ![X]: (man(X) => mortal(X))).
fof(socrates, axiom, man(socrates)).
fof(goal, conjecture, ?[X]: mortal(X)).
