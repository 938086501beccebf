:- module(clp_clpfd, []).

% The full name of library(clpfd).

:- reexport(library(clpfd)).
