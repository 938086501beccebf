:- module(pcre,
          [ re_compile/3, re_match/2, re_match/3, re_replace/4, re_replace/5, re_split/3,
            re_split/4
          ]).

% Regular expressions. They are in builtins/library/pcre.py.
