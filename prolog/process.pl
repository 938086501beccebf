:- module(process,
          [process_create/3, process_wait/2, process_wait/3, process_kill/1, process_kill/2]).

% Running other programs. The rest is in builtins/library/process.py.

%!  process_create(+Program, +Arguments, +Options) is det.
%   Start a program: a file, or `path(Name)`. The options `stdin`, `stdout` and `stderr` take `std`,
%   `null` or `pipe(Stream)`. The others are `cwd(Folder)`, `env(Pairs)`, `environment(Pairs)` and
%   `process(Id)`. With no pipe and no Id, wait for it, and raise an error unless its status is 0.
%
%       ?- process_create(path(ls), ['-l'], [stdout(pipe(Out))]).
process_create(Program, Arguments, Options) :-
    maplist(argument, Arguments, Texts),
    start(Program, Texts, Options, Id, HasPipes),
    (   option(process(Given), Options)
    ->  Given = Id
    ;   HasPipes == true
    ->  true
    ;   process_wait(Id, Status),
        (   Status == exit(0)
        ->  true
        ;   throw(error(process_error(Program, Status), _))
        )
    ).

argument(Argument, Text) :-
    (   is_list(Argument)
    ->  maplist(argument, Argument, Parts),
        atomic_list_concat(Parts, Text)
    ;   nonvar(Argument),
        Argument = file(Spec)
    ->  (   atomic(Spec)
        ->  Text = Spec
        ;   absolute_file_name(Spec, Text)
        )
    ;   must_be(atomic, Argument),
        atom_string(Argument, Text)
    ).
