% Write a file with these lines.
file(Name, Lines) :-
    setup_call_cleanup(open(Name, write, Out),
                       forall(member(Line, Lines), format(Out, "~w~n", [Line])),
                       close(Out)).

% Run a goal, and list its errors and warnings in short.
faults(Goal, Faults) :-
    setup_call_cleanup(asserta((message_hook(Term, Kind, _) :- note(Kind, Term)), Ref),
                       Goal,
                       erase(Ref)),
    findall(Fault, retract(noted(Fault)), Faults).

:- dynamic noted/1.
note(Kind, Term) :-
    memberchk(Kind, [error, warning]),
    ( short(Term, Short) -> true ; Short = Term ),
    assertz(noted(Short)).

short(error(syntax_error(_), _), syntax_error).
short(error(conditional_compilation_error(What, _), _), What).
short(error(Formal, _), Formal).
short(singletons(_, Names), singletons(Names)).
short(initialization_error(Goal, _, _), initialization_error(Goal)).
short(initialization_failure(Goal, _), initialization_failure(Goal)).
