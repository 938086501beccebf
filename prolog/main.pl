:- module(prolog_main, [main/0]).

% The entry point of scripts. The predicate is in builtins/library/main.py.
