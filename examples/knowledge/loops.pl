% An even loop has two labellings. Assuming `paradox` closes an odd loop, which has none.
%
%     pylog query examples/knowledge/loops.pl "belief_set(Beliefs)"

:- use_module(library(knowledge)).

justification(a, [], [b]).
justification(b, [], [a]).

justification(c, [paradox], [d]).
justification(d, [c], []).
