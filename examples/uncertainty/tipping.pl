% A Mamdani controller: the tip, in percent, for marks out of ten.
:- use_module(library(uncertainty)).

fuzzy_variable(service, 0-10, [poor-falling(0, 5), good-triangle(0, 5, 10), great-rising(5, 10)]).
fuzzy_variable(food, 0-10, [bad-falling(1, 4), delicious-rising(6, 9)]).
fuzzy_variable(tip, 0-30,
               [low-triangle(0, 5, 10), fair-triangle(10, 15, 20), high-triangle(20, 25, 30)]).

fuzzy_rule((service is poor ; food is bad), tip is low).
fuzzy_rule(service is good, tip is fair).
fuzzy_rule((service is great ; food is very(delicious)), tip is high).
