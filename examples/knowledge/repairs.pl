% A contradiction, and the four least changes that remove it.
%
%     pylog query examples/knowledge/repairs.pl "repair(Changes)"

:- use_module(library(knowledge)).

justification(a, [b], []).
justification(a, [d], [c]).
justification(not_a, [e], [f]).
justification(not_a, [f], [g]).
justification(contradiction, [a, not_a], []).

b.
d.
e.
