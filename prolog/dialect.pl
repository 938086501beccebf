:- module(prolog_dialect, [expects_dialect/1]).

%!  expects_dialect(+Dialect) is det.
%   Sets the flag `emulated_dialect` for the rest of the file. No other Prolog's predicates are
%   added, so the file runs as far as it keeps to those of SWI-Prolog.
expects_dialect(Dialect) :-
    must_be(atom, Dialect),
    set_prolog_flag(emulated_dialect, Dialect).
