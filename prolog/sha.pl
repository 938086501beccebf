:- module(crypto_hash, [hash_atom/2, sha_hash/3]).

% SHA digests. sha_hash/3 is in builtins/library/sha.py.

%!  hash_atom(+Bytes, -Hexadecimal) is det.
%   Hexadecimal is an atom with two digits for each of Bytes.
%
%       ?- sha_hash(abc, Bytes, [algorithm(sha256)]), hash_atom(Bytes, Digest).
hash_atom(Bytes, Hexadecimal) :-
    maplist(byte_digits, Bytes, Pairs),
    atomic_list_concat(Pairs, Hexadecimal).

byte_digits(Byte, Digits) :- format(atom(Digits), '~`0t~16r~2|', [Byte]).
