% Signed links. What is on the roof flies, so a canary may be there, but not one that is an elephant.
%
%     pylog query examples/knowledge/roof.pl \
%         "assume(canary), assume(elephant), rests_on(contradiction(flies), Premises)"

:- use_module(library(knowledge)).

signed_link(canary, +, bird).
signed_link(raven, +, bird).
signed_link(bird, +, flies).
signed_link(bat, +, flies).
signed_link(elephant, -, flies).
signed_link(flies, +, roof).
