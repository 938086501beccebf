:- module(porter_stem, [tokenize_atom/2]).

% Cutting text into words. tokenize_atom/2 is in builtins/library/porter_stem.py.
