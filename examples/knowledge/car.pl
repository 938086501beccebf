% Backward chaining. Reply `why` to a question, and `how` at the end.
%
%     pylog expert examples/knowledge/car.pl

:- use_module(library(knowledge)).

expert_goal(will_not_start).

rule battery if not turns_over and not lights_work then dead_battery.
rule start if dead_battery then will_not_start.

askable(turns_over, "Does the engine turn over?").
askable(lights_work, "Do the lights work?").
