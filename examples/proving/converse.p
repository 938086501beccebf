% Everyone may love someone, although no one is loved by all. This is not a theorem.
fof(everyone_loves, axiom, ![X]: ?[Y]: loves(X,Y)).
fof(goal, conjecture, ?[Y]: ![X]: loves(X,Y)).
