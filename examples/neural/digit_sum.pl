% Sums of handwritten digits. digit_sum.py supplies the images, and the network behind digit/2.

:- use_module(library(uncertainty)).

sum([], 0).
sum([Image|Images], Sum) :-
    digit(Image, Digit),
    sum(Images, Rest),
    Sum is Digit + Rest.
