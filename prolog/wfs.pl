:- module(wfs, []).

% call_delays/2 and call_residual_program/2 are built in. Programs load this library for them.
