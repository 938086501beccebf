% Facts and rules.
%
%   pylog query examples/family.pl "ancestor(tom, Who)"

parent(tom, bob).
parent(tom, liz).
parent(bob, ann).
parent(bob, pat).
parent(pat, jim).

born(tom, 1940).
born(bob, 1965).
born(liz, 1968).
born(ann, 1990).
born(pat, 1993).
born(jim, 2020).

grandparent(Grandparent, Child) :-
    parent(Grandparent, Parent),
    parent(Parent, Child).

sibling(One, Other) :-
    parent(Parent, One),
    parent(Parent, Other),
    One \== Other.

ancestor(Ancestor, Person) :-
    parent(Ancestor, Person).
ancestor(Ancestor, Person) :-
    parent(Ancestor, Child),
    ancestor(Child, Person).

% Everyone descended from Ancestor, the oldest first.
descendants(Ancestor, People) :-
    setof(Year-Person, (ancestor(Ancestor, Person), born(Person, Year)), Pairs),
    pairs_values(Pairs, People).
