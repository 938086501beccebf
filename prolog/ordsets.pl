:- module(ordsets,
          [ is_ordset/1, list_to_ord_set/2, ord_add_element/3, ord_del_element/3, ord_disjoint/2,
            ord_empty/1, ord_intersect/2, ord_intersect/3, ord_intersection/2, ord_intersection/3,
            ord_intersection/4, ord_memberchk/2, ord_selectchk/3, ord_seteq/2, ord_subset/2,
            ord_subtract/3, ord_symdiff/3, ord_union/2, ord_union/3, ord_union/4
          ]).

% Sets as lists in the standard order, without duplicates.
% The exports that are not here are in builtins/library/ordsets.py.

%!  ord_empty(?Set) is semidet.
%   Set has no elements.
ord_empty([]).

%!  list_to_ord_set(+List, -Set) is det.
%   Set has the elements of List.
list_to_ord_set(List, Set) :- sort(List, Set).

%!  ord_seteq(+Xs, +Ys) is semidet.
%   The two sets have the same elements.
ord_seteq(Xs, Ys) :- Xs == Ys.

%!  ord_add_element(+Set0, +X, -Set) is det.
%   Set is Set0 with X.
ord_add_element([], X, [X]).
ord_add_element([Y|Ys], X, Set) :-
    compare(Order, Y, X),
    (   Order == (<) -> Set = [Y|Zs], ord_add_element(Ys, X, Zs)
    ;   Order == (=) -> Set = [Y|Ys]
    ;   Set = [X,Y|Ys]
    ).

%!  ord_del_element(+Set0, +X, -Set) is det.
%   Set is Set0 without X.
ord_del_element([], _, []).
ord_del_element([Y|Ys], X, Set) :-
    compare(Order, Y, X),
    (   Order == (<) -> Set = [Y|Zs], ord_del_element(Ys, X, Zs)
    ;   Order == (=) -> Set = Ys
    ;   Set = [Y|Ys]
    ).

%!  ord_selectchk(+X, ?Set, ?Rest) is semidet.
%   Set is Rest with X, and Rest lacks X. Either set may be given.
ord_selectchk(X, [Y|Ys], [Y|Zs]) :- Y @< X, !, ord_selectchk(X, Ys, Zs).
ord_selectchk(X, [X|Rest], Rest) :- ( Rest = [] -> true ; Rest = [Y|_], X @< Y ).

%!  ord_subset(+Xs, +Ys) is semidet.
%   Every element of Xs is in Ys.
ord_subset([], _).
ord_subset([X|Xs], Ys) :- after(Ys, X, Rest), ord_subset(Xs, Rest).

after([Y|Ys], X, Rest) :-
    compare(Order, Y, X),
    (   Order == (<) -> after(Ys, X, Rest) ; Order == (=), Rest = Ys ).

%!  ord_intersect(+Xs, +Ys) is semidet.
%   The two sets share an element.
ord_intersect(Left, Right) :-
    Left = [X|Xs],
    Right = [Y|Ys],
    compare(Order, X, Y),
    (   Order == (<) -> ord_intersect(Xs, Right)
    ;   Order == (>) -> ord_intersect(Left, Ys)
    ;   true
    ).

%!  ord_disjoint(+Xs, +Ys) is semidet.
%   The two sets share no element.
ord_disjoint(Xs, Ys) :- \+ ord_intersect(Xs, Ys).

%!  ord_intersect(+Xs, +Ys, -Common) is det.
%   Another name for ord_intersection/3.
ord_intersect(Xs, Ys, Common) :- ord_intersection(Xs, Ys, Common).

%!  ord_intersection(+Xs, +Ys, -Common) is det.
%   Common has the elements that are in both sets.
ord_intersection([], _, []).
ord_intersection([X|Xs], Ys, Common) :- common(Ys, X, Xs, Common).

common([], _, _, []).
common([Y|Ys], X, Xs, Common) :-
    compare(Order, X, Y),
    (   Order == (>) -> common(Ys, X, Xs, Common)
    ;   Order == (<) -> common(Xs, Y, Ys, Common)
    ;   Common = [X|Zs], ord_intersection(Xs, Ys, Zs)
    ).

%!  ord_intersection(+Sets, -Common) is semidet.
%   Common has the elements that are in all of one or more sets.
ord_intersection(Sets, Common) :-
    must_be(list, Sets),
    Sets = [First|Rest],
    foldl(ord_intersection, Rest, First, Common).

%!  ord_intersection(+Xs, +Ys, -Common, -New) is det.
%   Divides Ys into the elements that are in Xs, and the others.
ord_intersection(Xs, Ys, Common, New) :-
    ord_intersection(Xs, Ys, Common),
    ord_subtract(Ys, Xs, New).

%!  ord_subtract(+Xs, +Ys, -Rest) is det.
%   Rest has the elements of Xs that are not in Ys.
ord_subtract(Set, Ys, Rest) :-
    (   nonvar(Set), Set = [_|_] -> without(Ys, Set, Rest)
    ;   Set == [] -> Rest = []
    ;   '$no_matching_rule'(ord_subtract(Set, Ys, Rest))
    ).

without([], Rest, Rest).
without([Y|Ys], Set, Rest) :-
    (   Set = [X|Xs]
    ->  compare(Order, X, Y),
        (   Order == (<) -> Rest = [X|Zs], without([Y|Ys], Xs, Zs)
        ;   Order == (=) -> without(Ys, Xs, Rest)
        ;   without(Ys, Set, Rest)
        )
    ;   Set = [], Rest = []
    ).

%!  ord_symdiff(+Xs, +Ys, -Odd) is det.
%   Odd has the elements that are in just one of the sets.
ord_symdiff(Xs, Ys, Odd) :-
    ord_subtract(Xs, Ys, OnlyXs),
    ord_subtract(Ys, Xs, OnlyYs),
    ord_union(OnlyXs, OnlyYs, Odd).

%!  ord_union(+Sets, -Union) is det.
%   Union has the elements that are in any of the sets.
ord_union(Sets, Union) :-
    (   Sets == [] -> Union = []
    ;   is_list(Sets) -> unite_all(Sets, Union)
    ;   '$no_matching_rule'(ord_union(Sets, Union))
    ).

% In rounds, so that each element is merged only a logarithmic number of times.
unite_all(Sets, Union) :-
    (   Sets = [Set] -> Union = Set ; unite_neighbours(Sets, Fewer), unite_all(Fewer, Union) ).

unite_neighbours(Sets, Fewer) :-
    (   Sets = [Xs,Ys|Rest]
    ->  ord_union(Xs, Ys, Zs), Fewer = [Zs|More], unite_neighbours(Rest, More)
    ;   Fewer = Sets
    ).

%!  ord_union(+Xs, +Ys, -Union, -New) is det.
%   Union has the elements of both sets, and New has those that are only in Ys.
ord_union(Xs, Ys, Union, New) :- ord_union(Xs, Ys, Union), ord_subtract(Ys, Xs, New).
