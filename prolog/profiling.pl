:- module(profiling, [compiled_listing/1, profile/1, profile/2]).

% Finding out where the time goes, and what the compiler made of a predicate.
