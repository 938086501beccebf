:- module(nb_set,
          [ add_nb_set/2, add_nb_set/3, empty_nb_set/1, gen_nb_set/2, nb_set_to_list/2,
            size_nb_set/2
          ]).

% Sets that keep their members on backtracking. Variants count as the same member.
% A set is the hash table nb_set(Size, Buckets); add_nb_set/3 is in builtins/library/nb_set.py.

%!  empty_nb_set(?Set) is semidet.
%   Set is an empty set.
empty_nb_set(nb_set(0, buckets([]))).

%!  add_nb_set(+Key, +Set) is det.
%   Set now holds a copy of Key.
add_nb_set(Key, Set) :- add_nb_set(Key, Set, _).

%!  size_nb_set(+Set, -Size) is det.
%   Size is the number of members of Set.
size_nb_set(nb_set(Size, _), Size).

%!  nb_set_to_list(+Set, -List) is det.
%   List holds the members of Set, in the standard order.
nb_set_to_list(nb_set(_, Buckets), List) :-
    findall(Key, ( arg(_, Buckets, Bucket), member(_-Key, Bucket) ), Keys),
    sort(Keys, List).

%!  gen_nb_set(+Set, -Key) is nondet.
%   Key is a member of Set. They come in the standard order.
gen_nb_set(Set, Key) :- nb_set_to_list(Set, Keys), member(Key, Keys).
