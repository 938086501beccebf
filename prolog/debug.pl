:- module(prolog_debug,
          [ assertion/1, debug/1, debug/3, debug_message_context/1, debugging/1, debugging/2,
            list_debug_topics/0, list_debug_topics/1, nodebug/1
          ]).

% Messages that are switched on by topic, and assertions.

:- meta_predicate assertion(0), debug(+, +, :).

:- multifile prolog:assertion_failed/2, prolog:debug_print_hook/3.

% topic(Topic, Outputs): the topic is on unless Outputs is empty. The output `debug` stands
% for the message system.
:- dynamic topic/2, stamped/0.

%!  debug(+Topic) is det.
%   Switches on the topics that unify with Topic. With `Topic > Output`, their messages go to
%   a stream, or to the end of a file.
debug(Spec) :-
    topic_output(Spec, Topic, Name),
    (   var(Name) -> Output = debug
    ;   is_stream(Name) -> Output = Name
    ;   open(Name, append, Output, [buffer(line)])
    ),
    change_outputs(Topic, union([Output])).

%!  nodebug(+Topic) is det.
%   Switches off the topics that unify with Topic or, with `Topic > Output`, one output of them.
nodebug(Spec) :-
    topic_output(Spec, Topic, Name),
    change_outputs(Topic, exclude(is_named(Name))).

topic_output(Spec, Topic, Output) :-
    (   nonvar(Spec), Spec = (Topic > Output) -> true ; Topic = Spec ).

is_named(Name, Output) :-
    \+ \+ ( Name = Output ; is_stream(Output), stream_property(Output, file_name(Name)) ).

change_outputs(Topic, Change) :-
    forall(( retract(topic(Topic, Old)) *-> true ; Old = [] ),
           ( call(Change, Old, New), assertz(topic(Topic, New)) )).

%!  debugging(?Topic) is nondet.
%   Topic is switched on.
debugging(Topic) :- topic(Topic, [_|_]).

%!  debugging(?Topic, ?On) is nondet.
%   Topic has been switched, and On is `true` or `false`.
debugging(Topic, On) :-
    topic(Topic, Outputs),
    (   Outputs == [] -> On = false ; On = true ).

%!  debug(+Topic, +Format, :Arguments) is det.
%   Prints a message if Topic is switched on. `prolog:debug_print_hook/3` may take it over.
debug(Topic, Format, Arguments) :-
    (   topic(Topic, Outputs), Outputs \== []
    ->  (   prolog:debug_print_hook(Topic, Format, Arguments)
        ->  true
        ;   stamp(Stamp),
            format(string(Text), '~w~@', [Stamp, format(Format, Arguments)]),
            forall(member(Output, Outputs), emit(Output, Topic, Text))
        )
    ;   true
    ).

emit(debug, Topic, Text) :- !, print_message(debug(Topic), format('~w', [Text])).
emit(Stream, _, Text) :- format(Stream, '~N% ~w~n', [Text]).

stamp(Stamp) :-
    (   stamped -> get_time(Now), format_time(atom(Stamp), '%T.%3f ', Now) ; Stamp = '' ).

%!  debug_message_context(+Change) is semidet.
%   `+time` puts the time of day before each message, and `-time` stops that.
debug_message_context(+What) :- ( What == time, \+ stamped -> assertz(stamped) ; true ).
debug_message_context(-What) :- ( What == time -> retractall(stamped) ; true ).

%!  list_debug_topics is det.
%   Prints each topic that has been switched, and whether it is on.
list_debug_topics :- list_debug_topics([]).

%!  list_debug_topics(+Options) is det.
%   As list_debug_topics/0. The options `active(Bool)` and `search(Text)` select topics.
list_debug_topics(Options) :-
    option(active(On), Options, _),
    option(search(Part), Options, ''),
    forall(( debugging(Topic, On),
             term_to_atom(Topic, Name),
             once(sub_atom_icasechk(Name, _, Part)) ),
           print_message(information, format('~w~t~30| ~w', [Name, On]))).

%!  assertion(:Goal) is det.
%   Goal must succeed; its bindings are undone. Otherwise `prolog:assertion_failed/2` is called
%   and, if that fails, an error is printed and raised.
assertion(Goal) :-
    \+ \+ (   catch(Goal, Ball, true)
          ->  (   var(Ball) -> true
              ;   stops_the_query(Ball) -> throw(Ball)
              ;   assertion_failed(Ball, Goal)
              )
          ;   assertion_failed(fail, Goal)
          ).

stops_the_query(time_limit_exceeded).
stops_the_query('$aborted').

assertion_failed(Reason, Goal) :- prolog:assertion_failed(Reason, Goal), !.
assertion_failed(Reason, Goal) :-
    print_message(error, assertion_failed(Reason, Goal)),
    throw(error(assertion_error(Reason, Goal), _)).
