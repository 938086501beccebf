:- module(dicts,
          [ dict_fill/4, dict_keys/2, dict_no_fill/3, dict_size/2, dicts_join/3, dicts_join/4,
            dicts_same_keys/2, dicts_same_tag/2, dicts_slice/3, dicts_to_compounds/4,
            dicts_to_same_keys/3
          ]).

% There are no dicts. Each of these raises an error that says so.

dict_fill(_, _, _, _) :- no_dicts(dict_fill/4).
dict_keys(_, _) :- no_dicts(dict_keys/2).
dict_no_fill(_, _, _) :- no_dicts(dict_no_fill/3).
dict_size(_, _) :- no_dicts(dict_size/2).
dicts_join(_, _, _) :- no_dicts(dicts_join/3).
dicts_join(_, _, _, _) :- no_dicts(dicts_join/4).
dicts_same_keys(_, _) :- no_dicts(dicts_same_keys/2).
dicts_same_tag(_, _) :- no_dicts(dicts_same_tag/2).
dicts_slice(_, _, _) :- no_dicts(dicts_slice/3).
dicts_to_compounds(_, _, _, _) :- no_dicts(dicts_to_compounds/4).
dicts_to_same_keys(_, _, _) :- no_dicts(dicts_to_same_keys/3).

no_dicts(Culprit) :-
    throw(error(existence_error(feature, dicts), context(Culprit, 'pylog does not support dicts'))).
