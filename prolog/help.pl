:- module(help, [help/0, help/1, apropos/1]).

% The reference, at the toplevel. described/3 is in builtins/library/help.py.

%!  help is det.
%   Say how to look predicates up.
help :-
    writeln('help(Name) or help(Name/Arity) describes a predicate, and apropos(Word) finds some.').

%!  help(+Predicate) is det.
%   Describe the built-in and library predicates called `Name` or `Name/Arity`.
help(Predicate) :-
    ( nonvar(Predicate), Predicate = Name/Arity -> true ; Name = Predicate ),
    must_be(atom, Name),
    show(Usage-Text, described(Name/Arity, Usage, Text), '~w~n    ~w~n', Predicate).

%!  apropos(+Word) is det.
%   List the built-in and library predicates that have Word in their name or description.
apropos(Word) :-
    must_be(atomic, Word),
    show(Name/Arity-Text,
         (   described(Name/Arity, _, Text),
             once(( member(Part, [Name, Text]), sub_atom_icasechk(Part, _, Word) ))
         ),
         '~w~t~28| ~w~n', Word).

show(Left-Right, Goal, Format, Subject) :-
    findall([Left, Right], Goal, Found),
    (   Found == []
    ->  format('Nothing is known about ~q.~n', [Subject])
    ;   sort(Found, Rows),
        forall(member(Row, Rows), format(Format, Row))
    ).
