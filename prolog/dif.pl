:- module(dif, [dif/2]).

% Terms that must stay different. The constraint is in constraints/dif.py.

:- '$watch_bindings'.
