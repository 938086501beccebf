:- module(streams, [with_output_to/3]).

% Collecting what is written to the standard streams.

:- meta_predicate with_output_to(?, 0, +).

%!  with_output_to(?Sink, :Goal, +Options) is semidet.
%   As with_output_to/2. The option `capture(Aliases)` also collects what Goal writes to
%   `user_output` or `user_error`.
with_output_to(Sink, Goal, Options) :-
    option(capture(Aliases), Options, []),
    must_be(list(oneof([user_output, user_error])), Aliases),
    with_output_to(Sink, capturing(Aliases, Goal)).

capturing([], Goal) :- call(Goal).
capturing([Alias|Aliases], Goal) :-
    once(stream_property(Old, alias(Alias))),
    current_output(Sink),
    setup_call_cleanup(set_stream(Sink, alias(Alias)),
                       once(capturing(Aliases, Goal)),
                       set_stream(Old, alias(Alias))).
