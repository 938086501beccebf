:- module(hashtable,
          [ ht_del/3, ht_gen/3, ht_get/3, ht_is_hashtable/1, ht_keys/2, ht_new/1, ht_pairs/2,
            ht_put/3, ht_put/5, ht_put_new/3, ht_size/2, ht_update/4
          ]).

% Maps that change in place, and change back on backtracking. A table is ht(Size, Buckets), and
% each bucket is a list of entry(Key, Value, Hash).

%!  ht_new(-Table) is det.
%   Table is a new hash table with no keys.
ht_new(ht(0, buckets([], [], [], []))).

%!  ht_is_hashtable(@Term) is semidet.
%   Term is a hash table.
ht_is_hashtable(Term) :- subsumes_term(ht(_, _), Term).

%!  ht_size(+Table, -Size) is det.
%   Size is the number of keys in Table.
ht_size(ht(Size, _), Size).

%!  ht_get(+Table, +Key, -Value) is semidet.
%   Table maps Key to Value.
ht_get(Table, Key, Value) :-
    bucket(Table, Key, _, _, Entries),
    entry(Entries, Key, entry(_, Value, _)).

%!  ht_put(+Table, +Key, +Value) is det.
%   Table now maps Key to Value.
%
%       ?- ht_new(Ages), ht_put(Ages, tom, 61), ht_get(Ages, tom, Age).
ht_put(Table, Key, Value) :- ht_put(Table, Key, Value, _, _).

%!  ht_put(+Table, +Key, +Value, +IfNew, -Old) is det.
%   As ht_put/3. Old is the value that Key had, or IfNew if it had none.
ht_put(Table, Key, Value, IfNew, Old) :-
    bucket(Table, Key, Hash, Slot, Entries),
    (   entry(Entries, Key, Entry)
    ->  replace(Entry, Old, Value)
    ;   Old = IfNew,
        add(Table, Slot, [entry(Key, Value, Hash)|Entries])
    ).

%!  ht_put_new(+Table, +Key, +Value) is semidet.
%   As ht_put/3, but fails if Table has Key.
ht_put_new(Table, Key, Value) :-
    \+ ht_get(Table, Key, _),
    ht_put(Table, Key, Value).

%!  ht_update(+Table, +Key, ?Old, +New) is semidet.
%   Table mapped Key to Old, and now maps it to New.
ht_update(Table, Key, Old, New) :-
    bucket(Table, Key, _, _, Entries),
    entry(Entries, Key, Entry),
    replace(Entry, Old, New).

%!  ht_del(+Table, +Key, -Value) is semidet.
%   Table mapped Key to Value, and no longer has Key.
ht_del(Table, Key, Value) :-
    bucket(Table, Key, _, Slot, Entries),
    entry(Entries, Key, Entry),
    Entry = entry(_, Value, _),
    exclude(same_term(Entry), Entries, Others),
    Table = ht(Size0, Buckets),
    Size is Size0 - 1,
    setarg(1, Table, Size),
    setarg(Slot, Buckets, Others).

%!  ht_gen(+Table, ?Key, ?Value) is nondet.
%   Table maps Key to Value. The keys come in no particular order.
ht_gen(ht(_, Buckets), Key, Value) :-
    arg(_, Buckets, Entries),
    member(entry(Key, Value, _), Entries).

%!  ht_pairs(?Table, ?Pairs) is det.
%   Pairs holds each Key-Value of Table, by key. If Table is unbound, it is made from Pairs.
ht_pairs(Table, Pairs) :-
    (   var(Table)
    ->  must_be(list(pair), Pairs),
        ht_new(Table),
        maplist(put_pair(Table), Pairs)
    ;   Table = ht(_, Buckets),
        all_entries(Buckets, Entries),
        maplist(entry_pair, Entries, Unsorted),
        keysort(Unsorted, Pairs)
    ).

%!  ht_keys(+Table, -Keys) is det.
%   Keys holds the keys of Table, in the standard order.
ht_keys(Table, Keys) :-
    ht_pairs(Table, Pairs),
    pairs_keys(Pairs, Keys).

put_pair(Table, Key-Value) :- ht_put(Table, Key, Value).

entry_pair(entry(Key, Value, _), Key-Value).

bucket(ht(_, Buckets), Key, Hash, Slot, Entries) :-
    (   var(Key) -> instantiation_error(Key) ; true ),
    term_hash(Key, Exact),
    (   var(Exact) -> Hash = 0 ; Hash = Exact ),
    slot(Buckets, Hash, Slot),
    arg(Slot, Buckets, Entries).

slot(Buckets, Hash, Slot) :-
    functor(Buckets, _, Count),
    Slot is Hash mod Count + 1.

entry([First|Entries], Key, Entry) :-
    arg(1, First, Other),
    (   Other == Key -> Entry = First ; entry(Entries, Key, Entry) ).

replace(Entry, Old, New) :-
    arg(2, Entry, Old),
    setarg(2, Entry, New).

add(Table, Slot, Entries) :-
    Table = ht(Size0, Buckets),
    Size is Size0 + 1,
    setarg(1, Table, Size),
    setarg(Slot, Buckets, Entries),
    functor(Buckets, _, Count),
    (   Size > Count -> grow(Table, Buckets, Count) ; true ).

grow(Table, Buckets, Count) :-
    Larger is Count * 4,
    findall([], between(1, Larger, _), Empties),
    New =.. [buckets|Empties],
    all_entries(Buckets, Entries),
    maplist(move_to(New), Entries),
    setarg(2, Table, New).

move_to(Buckets, Entry) :-
    arg(3, Entry, Hash),
    slot(Buckets, Hash, Slot),
    arg(Slot, Buckets, Entries),
    setarg(Slot, Buckets, [Entry|Entries]).

all_entries(Buckets, Entries) :-
    Buckets =.. [_|Lists],
    append(Lists, Entries).
