/*  Earlier names for the ordered sets of library(ordsets).
*/

:- module(oset,
          [ oset_addel/3, oset_delel/3, oset_diff/3, oset_dint/2, oset_dunion/2, oset_int/3,
            oset_is/1, oset_power/2, oset_union/3
          ]).

%!  oset_is(@Term) is semidet.
%
%   The same as is_ordset/1.

oset_is(Term) :-
    is_ordset(Term).

%!  oset_addel(+Set0, +Element, -Set) is det.
%
%   The same as ord_add_element/3.

oset_addel(Set0, Element, Set) :-
    ord_add_element(Set0, Element, Set).

%!  oset_delel(+Set0, +Element, -Set) is det.
%
%   The same as ord_del_element/3.

oset_delel(Set0, Element, Set) :-
    ord_del_element(Set0, Element, Set).

%!  oset_union(+Set1, +Set2, -Union) is det.
%
%   The same as ord_union/3.

oset_union(Set1, Set2, Union) :-
    ord_union(Set1, Set2, Union).

%!  oset_int(+Set1, +Set2, -Common) is det.
%
%   The same as ord_intersection/3.

oset_int(Set1, Set2, Common) :-
    ord_intersection(Set1, Set2, Common).

%!  oset_diff(+Set, +Removed, -Rest) is det.
%
%   The same as ord_subtract/3.

oset_diff(Set, Removed, Rest) :-
    ord_subtract(Set, Removed, Rest).

%!  oset_dunion(+Sets, -Union) is det.
%
%   The same as ord_union/2.

oset_dunion(Sets, Union) :-
    ord_union(Sets, Union).

%!  oset_dint(+Sets, -Common) is semidet.
%
%   Common is what is in every one of Sets. Fails if there are none.

oset_dint([Set|Sets], Common) :-
    foldl(ord_intersection, Sets, Set, Common).

%!  oset_power(+Set, -Subsets) is det.
%
%   Subsets is the ordered set of all subsets of Set.

oset_power([], [[]]).
oset_power([Least|Others], [[]|Subsets]) :-
    oset_power(Others, Without),
    Without = [[]|NotEmpty],
    foldl(with(Least), Without, Subsets, NotEmpty).

with(Element, Set, [[Element|Set]|Sets], Sets).
