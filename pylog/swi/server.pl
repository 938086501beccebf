/*  The loop of the SWI-Prolog worker: a request on standard input, and then on standard output
    the goal's own output, a line with the marker, the report, and the marker's line again.
*/
:- module(pylog_server, []).

:- use_module(driver).

serve(Marker) :-
    stream_property(Requests, alias(user_input)),
    stream_property(Replies, alias(user_output)),
    set_prolog_flag(encoding, utf8),
    set_stream(Replies, encoding(utf8)),
    prompt(_, ''),
    hide_janus,
    repeat,
    open_string("", Empty),
    set_stream(Empty, alias(user_input)),
    set_stream(Empty, eof_action(eof_code)),
    read_term(Requests, Request, [module(system)]),
    (   Request == end_of_file
    ->  halt
    ;   Request = run(Text, Limit),
        pylog_driver:run(Text, Limit, Report),
        format(Replies, '~w~n~w~w~n', [Marker, Report, Marker]),
        flush_output(Replies),
        catch(close(Empty), _, true),
        fail
    ).

% janus gives the module user two operators, and names as common as key/2 and values/3.
hide_janus :-
    forall(predicate_property(user:Head, imported_from(janus)),
           ( functor(Head, Name, Arity), abolish(user:Name/Arity) )),
    op(0, fy, user:(@)),
    op(0, fx, user:(#)).
