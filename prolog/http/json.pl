:- module(json,
          [ json_read/2, json_read/3, json_write/2, json_write/3, atom_json_term/3, is_json_term/1
          ]).

% JSON as terms: json([Key=Value, ...]), lists, numbers, atoms, @(true), @(false) and @(null).
% Reading and writing are in builtins/library/http_json.py.

%!  atom_json_term(?Text, ?Term, +Options) is det.
%   Text is Term in JSON. It is made an atom, unless Options has `as(string)`, `as(codes)` or
%   `as(chars)`. The other options are those of json_read/3 and json_write/3.
%
%       ?- atom_json_term('{"a": [1, true]}', Term, []).
atom_json_term(Text, Term, Options) :-
    (   nonvar(Text)
    ->  setup_call_cleanup(open_string(Text, In), json_read(In, Term, Options), close(In))
    ;   option(as(Type), Options, atom),
        Sink =.. [Type, Text],
        with_output_to(Sink, json_write(current_output, Term, Options))
    ).

%!  is_json_term(@Term) is semidet.
%   Term can be written as JSON.
is_json_term(Term) :- catch(atom_json_term(_, Term, [width(0)]), error(_, _), fail).
