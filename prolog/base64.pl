:- module(base64, [base64/2, base64_encoded/3, base64url/2]).

% Base 64. base64_encoded/3 is in builtins/library/base64.py.

%!  base64(?Plain, ?Encoded) is semidet.
%   The atom Encoded is the Latin-1 text Plain in base 64.
%
%       ?- base64(hello, Encoded).
base64(Plain, Encoded) :- base64_encoded(Plain, Encoded, [as(atom), encoding(iso_latin_1)]).

%!  base64url(?Plain, ?Encoded) is semidet.
%   As base64/2, for UTF-8 text and with the alphabet that is safe in URLs.
base64url(Plain, Encoded) :- base64_encoded(Plain, Encoded, [as(atom), charset(url)]).
