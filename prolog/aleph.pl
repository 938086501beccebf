:- module(aleph,
          [ aleph/0, aleph_read_all/0, aleph_set/2, begin_bg/0, end_bg/0,
            begin_in_pos/0, end_in_pos/0, begin_in_neg/0, end_in_neg/0,
            commutative/1, lazy_evaluate/1, symmetric/1
          ]).

% The directives of an Aleph program in one file, for `pylog learn`, which reads example/4.

:- reexport(library(ilp)).

:- dynamic example/4, hook/1.

%!  aleph is det.
%   Begins an Aleph program. It has no effect.
aleph.

%!  aleph_read_all is det.
%   Ends an Aleph program. It has no effect.
aleph_read_all.

%!  aleph_set(+Name, +Value) is det.
%   As set/2.
aleph_set(Name, Value) :- set(Name, Value).

%!  begin_bg is det.
%   Begins the background, which is loaded as any other clauses are.
begin_bg.

%!  end_bg is det.
%   Ends the background.
end_bg.

%!  begin_in_pos is det.
%   The facts that follow are positive examples.
begin_in_pos :- begin_examples(pos).

%!  end_in_pos is det.
%   Ends the positive examples.
end_in_pos :- end_examples.

%!  begin_in_neg is det.
%   The facts that follow are negative examples.
begin_in_neg :- begin_examples(neg).

%!  end_in_neg is det.
%   Ends the negative examples.
end_in_neg :- end_examples.

%!  commutative(+Predicate) is det.
%   A hint for Aleph's search. It is reported as ignored.
commutative(Predicate) :- set(commutative, Predicate).

%!  lazy_evaluate(+Predicate) is det.
%   Asks Aleph to compute constants from all the examples. It is reported as ignored.
lazy_evaluate(Predicate) :- set(lazy_evaluate, Predicate).

%!  symmetric(+Predicate) is det.
%   A hint for Aleph's search. It is reported as ignored.
symmetric(Predicate) :- set(symmetric, Predicate).

% The hook is there only while examples are read, so that it does not slow the background.
begin_examples(Label) :-
    end_examples,
    asserta((user:term_expansion(Term, []) :- aleph:record(Label, Term)), Reference),
    assertz(hook(Reference)).

end_examples :-
    forall(retract(hook(Reference)), erase(Reference)).

record(_, end_of_file) :-
    !,
    end_examples,
    fail.
record(Label, Atom) :-
    Atom \= (:- _),
    source_location(File, Line),
    assertz(example(Atom, Label, File, Line)).
