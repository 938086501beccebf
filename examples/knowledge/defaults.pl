% Doyle's justifications: a default, and a circle that cannot support itself.
%
%     pylog query examples/knowledge/defaults.pl "assume(bird), believed(Fact)"

:- use_module(library(knowledge)).

justification(flies, [bird], [abnormal]).
justification(abnormal, [ostrich], []).
justification(abnormal, [broken_wing], []).
justification(bird, [ostrich], []).

justification(feathered, [bird], []).
justification(bird, [feathered], []).
justification(bird, [laid_eggs], []).
