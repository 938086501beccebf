% Forward chaining. The rules fire in the order 3, 4, 1.
%
%     pylog expert examples/knowledge/laundry.pl --forward

:- use_module(library(knowledge)).

rule 1 if clothes(wet) and day(sunny) then dry(outside).
rule 2 if clothes(wet) and day(wet) then dry(dryer).
rule 3 if clothes(dirty) and dirty_items(N) and N > 15 then wash.
rule 4 if wash then clothes(wet).

clothes(dirty).
dirty_items(20).
day(sunny).
