:- module(porter_stem, [tokenize_atom/2, porter_stem/2, unaccent_atom/2, atom_to_stem_list/2]).

% Cutting text into words, and words to stems. The rest is in builtins/library/porter_stem.py.

%!  atom_to_stem_list(+Text, -Stems) is semidet.
%   Stems has the stems of the words of Text, and its numbers.
atom_to_stem_list(Text, Stems) :-
    nonvar(Text),
    tokenize_atom(Text, Tokens),
    convlist(token_stem, Tokens, Stems).

token_stem(Token, Stem) :-
    (   number(Token)
    ->  Stem = Token
    ;   sub_atom(Token, 0, 1, _, First),
        char_type(First, alnum),
        porter_stem(Token, Stem)
    ).
