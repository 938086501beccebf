:- module(uuid, [uuid/1, uuid/2]).

% Random universally unique identifiers.

%!  uuid(-Identifier) is det.
%!  uuid(-Identifier, +Options) is det.
%   Identifier is a new random UUID, as an atom. The only option is `version(4)`.
uuid(Identifier) :- uuid(Identifier, []).

uuid(Identifier, Options) :-
    ( forall(member(Option, Options), Option == version(4)) -> true
    ; domain_error(uuid_options, Options)
    ),
    maplist(crypto_n_random_bytes, [4, 2, 2, 2, 6], [A, B, [C0|C], [D0|D], E]),
    Version is 0x40 \/ (C0 /\ 0x0f),
    Variant is 0x80 \/ (D0 /\ 0x3f),
    maplist(hex_bytes, Groups, [A, B, [Version|C], [Variant|D], E]),
    atomic_list_concat(Groups, -, Identifier).
