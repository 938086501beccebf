% A script: the commonest words of standard input.
%
%   pylog examples/word_count.pl 5 < README.md

:- initialization(main, main).

main([]) :-
    main(['10']).
main([Argument]) :-
    atom_number(Argument, Wanted),
    read_string(user_input, _, Text),
    word_counts(Text, Counts),
    forall(( nth1(Rank, Counts, Word-Count), Rank =< Wanted ),
           format("~t~d~6|  ~w~n", [Count, Word])).

% Counts has Word-Count pairs: the commonest first, and otherwise in alphabetical order.
word_counts(Text, Counts) :-
    string_lower(Text, Lower),
    split_string(Lower, " \t\n", " \t\n.,;:!?()\"", Pieces),
    exclude(==(""), Pieces, Words),
    msort(Words, Sorted),
    clumped(Sorted, Pairs),
    sort(2, @>=, Pairs, Counts).
