% pylog learn examples/learning/ancestor.pl --closed-world

parent(ada, ben).  parent(ada, cleo).  parent(ben, dan).  parent(cleo, eve).
parent(dan, fay).  parent(dan, gus).   parent(fay, hal).

pos(ancestor(ada, Person)) :- member(Person, [ben, cleo, dan, eve, fay, gus, hal]).
pos(ancestor(ben, Person)) :- member(Person, [dan, fay, gus, hal]).
pos(ancestor(dan, Person)) :- member(Person, [fay, gus, hal]).
pos(ancestor(cleo, eve)).
pos(ancestor(fay, hal)).
