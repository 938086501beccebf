:- use_module(library(chr)).
:- chr_constraint first/2, second/2.

second(X, Name) <=> nonvar(X) | write(Name).
first(X, Name) <=> nonvar(X) | write(Name).

?- second(X, a), first(X, b), second(X, c), first(X, d), X = 1.
%> "bdac"
%= X = 1
?- second(X, a), first(Y, b), X = Y, Y = 1.
%> "ba"
%= X = 1, Y = 1
