:- module(gensym, [gensym/2, reset_gensym/0, reset_gensym/1]).

% Numbered atoms. The predicates are in builtins/library/gensym.py.
