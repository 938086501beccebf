% Fuzzy sets of philosophy courses and of ages, and graded rules that use them.
:- use_module(library(uncertainty)).

fuzzy_set(young, falling(20, 40)).
fuzzy_set(interesting, [ epistemology-0.1, methodology-0.5, aesthetics-0.9, metaphysics-0.5,
                         logic-0.3, politics-0.7, theology-0.8 ]).
fuzzy_set(hard, [ epistemology-0.7, methodology-0.6, aesthetics-0.4, metaphysics-0.9,
                  logic-0.5, politics-0.2, theology-0.8 ]).

age(ann, 30).

Degree::young(Person) :- age(Person, Age), membership(young, Age, Degree).
Degree::interesting(Course) :- membership(interesting, Course, Degree).
Degree::hard(Course) :- membership(hard, Course, Degree).

popular(Course) :- very(interesting(Course)), \+ hard(Course).
