:- module(continuations, [reset/3, shift/1, shift_for_copy/1, call_continuation/1]).

% Delimited continuations. They are in builtins/library/continuations.py.
