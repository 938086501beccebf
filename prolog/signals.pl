:- module(signals, [on_signal/3]).

% Handlers for the signals of the process. on_signal/3 is in builtins/library/signals.py.
