:- module(uri,
          [ uri_components/2, uri_encoded/3, uri_file_name/2, uri_is_global/1,
            uri_query_components/2, uri_resolve/3
          ]).

% Taking URIs apart and putting them together. The rest is in builtins/library/uri.py.

%!  uri_is_global(+URI) is semidet.
%   URI has a scheme.
uri_is_global(URI) :-
    must_be(nonvar, URI),
    uri_components(URI, uri_components(Scheme, _, _, _, _)),
    nonvar(Scheme).

%!  uri_file_name(?URI, ?File) is semidet.
%   URI is the `file:` address of File.
uri_file_name(URI, File) :-
    (   nonvar(URI)
    ->  uri_components(URI, uri_components(Scheme, _, Path, _, _)),
        Scheme == file,
        uri_encoded(path, File, Path)
    ;   nonvar(File),
        absolute_file_name(File, Absolute),
        uri_encoded(path, Absolute, Path),
        atom_concat('file://', Path, URI)
    ).

%!  uri_query_components(?Query, ?Pairs) is det.
%   Pairs has a `Name=Value` for each part of a query string.
uri_query_components(Query, Pairs) :-
    (   var(Query)
    ->  must_be(list, Pairs),
        maplist(written_pair, Pairs, Parts),
        atomic_list_concat(Parts, &, Query)
    ;   atom_length(Query, 0)
    ->  Pairs = []
    ;   split_string(Query, "&;", "", Parts),
        maplist(read_pair, Parts, Pairs)
    ).

written_pair(Pair, Text) :-
    ( ( Pair = (Name=Value) ; Pair = Name-Value ; Pair =.. [Name, Value] ) -> true
    ; type_error(name_value, Pair)
    ),
    maplist(uri_encoded(query_value), [Name, Value], Parts),
    atomic_list_concat(Parts, =, Text).

read_pair(Text, Name=Value) :-
    (   sub_atom(Text, Before, 1, After, =)
    ->  sub_atom(Text, 0, Before, _, Left),
        sub_atom(Text, _, After, 0, Right),
        maplist(uri_encoded(query_value), [Name, Value], [Left, Right])
    ;   syntax_error(illegal_uri_query)
    ).
