:- module(janus, [py_call/1, py_call/2, py_call/3, py_iter/2, py_iter/3, py_setattr/3,
                  py_is_object/1]).

% Calling Python, in trusted engines. The predicates are in builtins/library/janus.py.
