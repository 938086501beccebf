/*  Showing clauses as source text. The predicates are written in Python.
*/

:- module(prolog_listing,
          [ listing/0,
            listing/1,
            listing/2,
            portray_clause/1,
            portray_clause/2,
            portray_clause/3
          ]).
