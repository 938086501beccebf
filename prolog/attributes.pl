:- module(attributes, [put_attr/3, put_attrs/2]).

% Making attributed variables. Loading this is what makes an engine look for goals to wake.

:- '$watch_bindings'.
