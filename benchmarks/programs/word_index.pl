% Makes up a text of 3,000 words, then counts words, groups anagrams and wraps a summary.
% Stresses strings, atom conversion, sub_atom/5, format/3 and library(rbtrees).

:- use_module(library(rbtrees)).

word(N, Word) :-
    Hash is N*N*31 mod 1009,
    findall(Syllable,
            (   member(Divisor, [1, 8, 64]),
                Start is Hash // Divisor mod 8 * 2,
                sub_atom(katomirenusalode, Start, 2, _, Syllable)
            ),
            Syllables),
    atomic_list_concat(Syllables, Word).

sentence(N, Sentence) :-
    From is N*10, To is From+9,
    numlist(From, To, Numbers),
    maplist(word, Numbers, [First|Rest]),
    capitalised(First, Opening),
    atomic_list_concat(Rest, ' ', Tail),
    format(string(Sentence), "~s, ~w.", [Opening, Tail]).

capitalised(Word, String) :-
    sub_string(Word, 0, 1, _, Initial),
    sub_string(Word, 1, _, 0, Rest),
    string_upper(Initial, Capital),
    string_concat(Capital, Rest, String).

count_word(Token, Counts0, Counts) :-
    string_lower(Token, Lower),
    atom_string(Word, Lower),
    (   rb_update(Counts0, Word, Old, New, Counts)
    ->  New is Old+1
    ;   rb_insert_new(Counts0, Word, 1, Counts)
    ).

add_anagram(Word-_, Classes0, Classes) :-
    atom_chars(Word, Chars),
    msort(Chars, Sorted),
    string_chars(Key, Sorted),
    ( rb_lookup(Key, Words, Classes0) -> true ; Words = [] ),
    rb_insert(Classes0, Key, [Word|Words], Classes).

wrap(Word-Count, [Line|Lines], Wrapped) :-
    format(string(Longer), "~w ~a (~d)", [Line, Word, Count]),
    (   string_length(Longer, Width), Width =< 60
    ->  Wrapped = [Longer|Lines]
    ;   wrap(Word-Count, ["", Line|Lines], Wrapped)
    ).

run(results(Distinct, Commonest, ClassCount, LineCount)) :-
    numlist(1, 300, Numbers),
    maplist(sentence, Numbers, Sentences),
    atomic_list_concat(Sentences, ' ', Text),
    split_string(Text, " ", ",.", Tokens),
    rb_empty(Empty),
    foldl(count_word, Tokens, Empty, Counts),
    rb_size(Counts, Distinct),
    rb_visit(Counts, Pairs),
    sort(2, @>=, Pairs, [Commonest|_]),
    foldl(add_anagram, Pairs, Empty, Classes),
    rb_size(Classes, ClassCount),
    foldl(wrap, Pairs, [""], Lines),
    length(Lines, LineCount).

expected(results(393, dedenu-12, 118, 79)).
