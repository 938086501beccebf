:- module(occurs,
          [ contains_term/2, contains_var/2, free_of_term/2, free_of_var/2, occurrences_of_term/3,
            occurrences_of_var/3, sub_term/2, sub_term_shared_variables/3, sub_var/2
          ]).

% Finding and counting subterms. The `term` predicates unify, and the `var` ones use ==/2.

%!  sub_term(?Sub, +Term) is nondet.
%   Sub unifies with Term or with a part of it, depth first from the left.
sub_term(Sub, Term) :- part(Term, [], Sub).

part(Term, Later, Sub) :-
    (   parts_after(Term, Later, Next), Next = [Part|Parts]
    ->  ( Sub = Term ; part(Part, Parts, Sub) )
    ;   Sub = Term
    ).

parts_after(Term, Later, Next) :-
    (   compound(Term) -> compound_name_arguments(Term, _, Parts), append(Parts, Later, Next)
    ;   Next = Later
    ).

%!  sub_var(@Sub, +Term) is nondet.
%   Succeeds once for each part of Term that is identical to Sub.
sub_var(Sub, Term) :-
    (   Sub == Term -> true ; compound(Term), arg(_, Term, Argument), sub_var(Sub, Argument) ).

%!  contains_term(?Sub, +Term) is semidet.
%   Unifies Sub with the first part of Term that allows it.
contains_term(Sub, Term) :- sub_term(Sub, Term), !.

%!  contains_var(@Sub, +Term) is semidet.
%   Some part of Term is identical to Sub.
contains_var(Sub, Term) :- sub_var(Sub, Term), !.

%!  free_of_term(@Sub, +Term) is semidet.
%   No part of Term unifies with Sub.
free_of_term(Sub, Term) :- \+ sub_term(Sub, Term).

%!  free_of_var(@Sub, +Term) is semidet.
%   No part of Term is identical to Sub.
free_of_var(Sub, Term) :- \+ sub_var(Sub, Term).

%!  occurrences_of_term(@Sub, +Term, -Count) is det.
%   Count is the number of parts of Term that unify with Sub.
occurrences_of_term(Sub, Term, Count) :- count(sub_term(Sub, Term), Count).

%!  occurrences_of_var(@Sub, +Term, -Count) is det.
%   Count is the number of parts of Term that are identical to Sub.
occurrences_of_var(Sub, Term, Count) :- count(sub_var(Sub, Term), Count).

count(Goal, Count) :- findall(x, Goal, Xs), length(Xs, N), Count = N.

%!  sub_term_shared_variables(+Sub, +Term, -Variables) is det.
%   Variables has those variables of Sub, a part of Term, that also occur elsewhere in Term.
sub_term_shared_variables(Sub, Term, Variables) :-
    term_variables(Sub, Candidates),
    copy_term_nat(Candidates-Sub-Term, Counters-SubCopy-TermCopy),
    variable_occurrences([SubCopy], Inside),
    variable_occurrences([TermCopy], Anywhere),
    maplist(new_counter, Counters),
    maplist(add_to_counter(1), Anywhere),
    maplist(add_to_counter(-1), Inside),
    counted(Counters, Candidates, Variables).

new_counter(count(0)).

add_to_counter(Step, Counter) :-
    (   var(Counter) -> true ; Counter = count(N0), N is N0 + Step, setarg(1, Counter, N) ).

counted([], [], []).
counted([count(N)|Counters], [Variable|Candidates], Variables) :-
    ( N > 0 -> Variables = [Variable|Rest] ; Variables = Rest ),
    counted(Counters, Candidates, Rest).

variable_occurrences([], []).
variable_occurrences([Term|Later], Occurrences) :-
    ( var(Term) -> Occurrences = [Term|Rest] ; Occurrences = Rest ),
    parts_after(Term, Later, Next),
    variable_occurrences(Next, Rest).
