:- module(tabling, []).

% Tabling is built in. Older programs load this library for it.
