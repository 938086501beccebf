:- module(varnumbers,
          [ max_var_number/3, numbervars/1, varnumbers/2, varnumbers/3, varnumbers_names/3 ]).

% From '$VAR'(N) terms back to variables.

%!  numbervars(+Term) is det.
%   Binds the variables of Term to '$VAR'(0), '$VAR'(1) and so on.
numbervars(Term) :- numbervars(Term, 0, _).

%!  varnumbers(+Term, -Copy) is det.
%   Copy is Term with one new variable in place of each distinct '$VAR'(N).
%
%       ?- varnumbers(f('$VAR'(0), '$VAR'(0)), Copy).
%       Copy = f(A,A).
varnumbers(Term, Copy) :- varnumbers(Term, 0, Copy).

%!  varnumbers(+Term, +Start, -Copy) is det.
%   As varnumbers/2, but leaves the numbers below Start as they are.
varnumbers(Term, Start, Copy) :-
    Least is Start,
    restore(numbered_from(Least), Term, Copy, _).

numbered_from(Least, N) :- integer(N), N >= Least.

%!  varnumbers_names(+Term, -Copy, -Bindings) is det.
%   Copy is Term with a variable for each '$VAR'(Name), and Bindings has each Name=Variable.
varnumbers_names(Term, Copy, Bindings) :-
    restore(any_name, Term, Copy, Variables),
    assoc_to_list(Variables, Pairs),
    maplist(binding, Pairs, Bindings).

any_name(_).

binding(Name-Variable, Name=Variable).

restore(Wanted, Term, Copy, Variables) :-
    must_be(acyclic, Term),
    empty_assoc(None),
    foldsubterms(variable_for(Wanted), Term, Copy0, None, Variables),
    Copy = Copy0.

variable_for(Wanted, Term, Variable, Known0, Known) :-
    nonvar(Term),
    Term = '$VAR'(Name),
    call(Wanted, Name),
    (   get_assoc(Name, Known0, Variable) -> Known = Known0
    ;   put_assoc(Name, Known0, Variable, Known)
    ).

%!  max_var_number(+Term, +Start, -Max) is det.
%   Max is the greatest of Start and the N of each '$VAR'(N) in Term.
max_var_number(Term, Start, Max) :-
    must_be(acyclic, Term),
    foldsubterms(greater_number, Term, Start, Max0),
    Max = Max0.

greater_number(Term, Max0, Max) :- nonvar(Term), Term = '$VAR'(N), integer(N), Max is max(Max0, N).
