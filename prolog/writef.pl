/*  Edinburgh Prolog's formatted output. The predicates are written in Python.
*/

:- module(writef, [writef/1, writef/2, swritef/2, swritef/3]).
