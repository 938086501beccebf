/*  Part of library(plunit): the results of tests, in words.
*/

status(result(_, _, _, Verdict, _), Status) :-
    functor(Verdict, Status, _).

announce(Result, Settings) :-
    (   importance(Result, Settings, Kind)
    ->  result_text(Result, Text),
        print_message(Kind, format("~s", [Text]))
    ;   true
    ).

importance(result(_, _, _, failed(_, _), _), _, error).
importance(result(_, _, _, passed, Notes), _, warning) :-
    memberchk(choicepoint, Notes).
importance(result(_, _, _, blocked(_), _), Settings, informational) :-
    option(show_blocked(true), Settings, false).

result_text(result(Unit, Name, File:Line, Verdict, Notes), Text) :-
    with_output_to(string(Text),
                   (   format("~w:~d: test ~q:~q", [File, Line, Unit, Name]),
                       write_verdict(Verdict, Notes),
                       forall(member(Note, Notes), write_note(Note))
                   )).

write_verdict(passed, Notes) :-
    (   memberchk(choicepoint, Notes)
    ->  write(" succeeded with a choicepoint")
    ;   write(" passed")
    ).
write_verdict(skipped, _) :-
    write(" was skipped").
write_verdict(blocked(Reason), _) :-
    format(" is blocked: ~w", [Reason]).
write_verdict(fixme(Reason), _) :-
    format(" is known to fail: ~w", [Reason]).
write_verdict(failed(Expected, Got), _) :-
    maplist(words, [Expected, Got], Words),
    format(" failed~n    expected: ~s~n    got:      ~s", Words).

write_note(choicepoint).
write_note(case(Values)) :-
    words(value(Values), Words),
    format("~n    case:     ~s", [Words]).
write_note(output(Output)) :-
    split_string(Output, "", "\n", [Trimmed]),
    split_string(Trimmed, "\n", "", Lines),
    forall(member(Line, Lines), format("~n    output:   ~s", [Line])).

words(success, "success").
words(failure, "failure").
words(value(Term), Words) :-
    copy_term_nat(Term, Copy),
    numbervars(Copy, 0, _, [singletons(true)]),
    format(string(Words), "~q", [Copy]).
words(raised(Ball), Words) :-
    words(value(Ball), Text),
    string_concat("exception ", Text, Words).
words(assertion(Goal), Words) :-
    words(value(Goal), Text),
    string_concat("failed assertion ", Text, Words).
words(in(Option, Outcome), Words) :-
    words(Outcome, Text),
    format(string(Words), "~s in its ~w", [Text, Option]).

summary([], "No tests to run") :-
    !.
summary(Statuses, Summary) :-
    findall(Part,
            (   member(Status, [passed, failed, fixme, blocked, skipped]),
                include(==(Status), Statuses, Matching),
                length(Matching, Count),
                Count > 0,
                format(string(Part), "~D ~w", [Count, Status])
            ),
            Parts),
    atomic_list_concat(Parts, ', ', Counts),
    string_concat("Tests: ", Counts, Summary).

% For `pylog test`, which runs the tests itself, once every file has loaded.

defer_runs :-
    assertz(runs_are_deferred).

reported(Unit, Name, Status, Expected, Got, File, Line, Kind, Text) :-
    retractall(runs_are_deferred),
    with_defaults([show_blocked(true)], Settings),
    result(all, Settings, Result),
    Result = result(Unit, Name, File:Line, Verdict, _),
    status(Result, Status),
    (   Verdict = failed(Wanted, Outcome)
    ->  maplist(words, [Wanted, Outcome], [Expected, Got])
    ;   [Expected, Got] = [@(none), @(none)]
    ),
    (   importance(Result, Settings, Kind)
    ->  result_text(Result, Text)
    ;   Kind-Text = silent-""
    ).
