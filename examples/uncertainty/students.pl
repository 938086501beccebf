% A fifth of the students take programming, a tenth take logic, and 30% of the programmers do.
:- use_module(library(uncertainty)).

0.2::programming(_Student).

0.3::logic(Student) :- programming(Student).
0.05::logic(Student) :- \+ programming(Student).    % which makes it a tenth in all

both(Student) :- programming(Student), logic(Student).
either(Student) :- programming(Student) ; logic(Student).
one_each :- programming(ann), logic(bob).

query(logic(ann)).
query(both(ann)).
query(either(ann)).
query(one_each).
