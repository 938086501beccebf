:- module(terms,
          [ cyclic_term/1, foldsubterms/4, foldsubterms/5, mapargs/3, mapsubterms/3,
            mapsubterms_var/3, same_functor/2, same_functor/3, same_functor/4, subsumes/2,
            subsumes_chk/2, term_factorized/3, term_hash/2, term_hash/4, term_size/2,
            term_subsumer/3, term_variables/3, variant/2
          ]).

% Walking and comparing whole terms. term_size/2 is in builtins/measures.py.

:- meta_predicate
    foldsubterms(3, +, +, -), foldsubterms(4, +, ?, +, -),
    mapargs(2, ?, ?), mapsubterms(2, ?, ?), mapsubterms_var(2, ?, ?).

%!  variant(@Term1, @Term2) is semidet.
%   The terms are the same but for the names of their variables.
variant(Term1, Term2) :- Term1 =@= Term2.

%!  subsumes_chk(@General, @Specific) is semidet.
%   Another name for subsumes_term/2.
subsumes_chk(General, Specific) :- subsumes_term(General, Specific).

%!  subsumes(?General, @Specific) is semidet.
%   Unifies the terms, provided that this binds no variable of Specific.
subsumes(General, Specific) :- subsumes_term(General, Specific), General = Specific.

%!  same_functor(?Term1, ?Term2) is semidet.
%!  same_functor(?Term1, ?Term2, ?Arity) is semidet.
%!  same_functor(?Term1, ?Term2, ?Name, ?Arity) is semidet.
%   The terms have the same name and arity. An unbound one gets new variables as arguments.
same_functor(Term1, Term2) :- same_functor(Term1, Term2, _, _).
same_functor(Term1, Term2, Arity) :- same_functor(Term1, Term2, _, Arity).
same_functor(Term1, Term2, Name, Arity) :-
    (   nonvar(Term1) -> shaped_like(Term1, Term2, Name, Arity)
    ;   nonvar(Term2) -> shaped_like(Term2, Term1, Name, Arity)
    ;   functor(Term1, Name, Arity), functor(Term2, Name, Arity)
    ).

shaped_like(Model, Term, Name, Arity) :-
    (   compound(Model)
    ->  compound_name_arity(Model, Name, Arity),
        \+ atomic(Term),
        compound_name_arity(Term, Name, Arity)
    ;   Term = Model, Name = Model, Arity = 0
    ).

% Gives the parts of two terms of one shape: the elements of a list, or else the arguments.
parts(Term1, Term2, Parts1, Parts2) :-
    (   is_list(Term1) -> Parts1 = Term1, Parts2 = Term2
    ;   arguments(Term1, Term2, Parts1, Parts2)
    ).

arguments(Term1, Term2, Arguments1, Arguments2) :-
    same_functor(Term1, Term2),
    (   compound(Term1)
    ->  compound_name_arguments(Term1, _, Arguments1), compound_name_arguments(Term2, _, Arguments2)
    ;   Arguments1 = [], Arguments2 = []
    ).

%!  mapargs(:Goal, ?Term1, ?Term2) is nondet.
%   The terms have the same functor, and Goal holds for each pair of their arguments.
mapargs(Goal, Term1, Term2) :-
    arguments(Term1, Term2, Arguments1, Arguments2),
    maplist(Goal, Arguments1, Arguments2).

%!  mapsubterms(:Goal, +Term1, -Term2) is det.
%   Replaces each outermost part of Term1 for which Goal gives a result. Skips variables.
%
%       ?- mapsubterms([a,b]>>true, f(a,g(a)), Term).
%       Term = f(b,g(b)).
mapsubterms(Goal, Term1, Term2) :- mapsubterms_var(unless_unbound(Goal), Term1, Term2).

unless_unbound(Goal, Term1, Term2) :- nonvar(Term1), call(Goal, Term1, Term2).

%!  mapsubterms_var(:Goal, +Term1, -Term2) is det.
%   As mapsubterms/3, but calls Goal for variables too.
mapsubterms_var(Goal, Term1, Term2) :-
    (   call(Goal, Term1, Term2) -> true
    ;   compound(Term1)
    ->  parts(Term1, Term2, Parts1, Parts2), maplist(mapsubterms_var(Goal), Parts1, Parts2)
    ;   Term2 = Term1
    ).

%!  foldsubterms(:Goal, +Term, +State0, -State) is det.
%   Threads a state through each outermost part of Term for which Goal succeeds.
foldsubterms(Goal, Term, State0, State) :-
    (   call(Goal, Term, State0, State) -> true
    ;   compound(Term)
    ->  parts(Term, Term, Parts, _), foldl(foldsubterms(Goal), Parts, State0, State)
    ;   State = State0
    ).

%!  foldsubterms(:Goal, +Term1, ?Term2, +State0, -State) is det.
%   Replaces parts as mapsubterms_var/3 does, and threads a state through Goal.
foldsubterms(Goal, Term1, Term2, State0, State) :-
    (   call(Goal, Term1, Term2, State0, State) -> true
    ;   compound(Term1)
    ->  parts(Term1, Term2, Parts1, Parts2),
        foldl(foldsubterms(Goal), Parts1, Parts2, State0, State)
    ;   Term2 = Term1, State = State0
    ).

%!  term_subsumer(+Term1, +Term2, -General) is det.
%   General is the most specific term that subsumes both.
term_subsumer(Term1, Term2, General) :-
    empty_assoc(None),
    generalise(Term1, Term2, General0, None, _),
    General = General0.

% Known gives the same answer for a pair each time, which also ends a walk round a cycle.
generalise(Term1, Term2, General, Known0, Known) :-
    (   Term1 == Term2 -> General = Term1, Known = Known0
    ;   get_assoc(Term1-Term2, Known0, General) -> Known = Known0
    ;   put_assoc(Term1-Term2, Known0, General, Known1),
        (   compound(Term1), compound(Term2), arguments(Term1, Term2, Xs, Ys)
        ->  arguments(Term1, General, _, Zs), foldl(generalise, Xs, Ys, Zs, Known1, Known)
        ;   Known = Known1
        )
    ).

%!  term_factorized(+Term, -Skeleton, -Bindings) is det.
%   Skeleton is Term with a variable for each repeated compound; Bindings has each Variable=Part.
term_factorized(Term, Skeleton, Bindings) :-
    empty_assoc(None),
    note_repeats(Term, None, Seen),
    skeleton(Seen, Term, Skeleton),
    assoc_to_list(Seen, Pairs),
    convlist(factor(Seen), Pairs, Bindings).

% Seen maps each compound to a variable, which is bound to repeated(_) on a second meeting.
note_repeats(Term, Seen0, Seen) :-
    (   \+ compound(Term) -> Seen = Seen0
    ;   get_assoc(Term, Seen0, Mark) -> Mark = repeated(_), Seen = Seen0
    ;   put_assoc(Term, Seen0, _, Seen1),
        compound_name_arguments(Term, _, Arguments),
        foldl(note_repeats, Arguments, Seen1, Seen)
    ).

skeleton(Seen, Term, Skeleton) :-
    (   \+ compound(Term) -> Skeleton = Term
    ;   get_assoc(Term, Seen, Mark), nonvar(Mark) -> Mark = repeated(Skeleton)
    ;   mapargs(skeleton(Seen), Term, Skeleton)
    ).

factor(Seen, Term-Mark, Variable=Skeleton) :-
    nonvar(Mark),
    Mark = repeated(Variable),
    mapargs(skeleton(Seen), Term, Skeleton).
