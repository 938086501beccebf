% MYCIN's certainty factors. The first rule is the classic one; the others, which are made up,
% show how evidence combines: 0.8 and 0.5 give 0.9, and 0.8 and -0.5 give 0.6.
%
%     pylog expert examples/knowledge/organism.pl --answers examples/knowledge/organism.txt

:- use_module(library(knowledge)).

expert_goal(class(_)).

rule culture if stain(negative) and shape(rod) and aerobic then class(enterobacteriaceae) cf 0.8.
rule gut if site(gut) then class(enterobacteriaceae) cf 0.5.
rule skin if site(skin) then class(enterobacteriaceae) cf -0.5.

askable(stain(_), "What is the Gram stain?", [positive, negative]).
askable(shape(_), "What shape is the organism?", [rod, coccus]).
askable(site(_), "Where was it found?", [blood, gut, skin]).
askable(aerobic, "Does it grow in air?").
