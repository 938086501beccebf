:- module(lists,
          [ append/2, append/3, clumped/2, delete/3, flatten/2, intersection/3, is_set/1, last/2,
            list_to_set/2, max_list/2, max_member/2, max_member/3, member/2, memberchk/2,
            min_list/2, min_member/2, min_member/3, nextto/3, nth0/3, nth0/4, nth1/3, nth1/4,
            numlist/3, permutation/2, prefix/2, proper_length/2, reverse/2, same_length/2,
            select/3, select/4, selectchk/3, selectchk/4, subseq/3, subset/2, subtract/3,
            sum_list/2, union/3
          ]).

% Lists. Helpers that look one element ahead leave no choicepoint at the last one.
% The exports that are not here are in builtins/library/lists.py.

:- meta_predicate max_member(2, -, +), min_member(2, -, +).

%!  member(?X, ?List) is nondet.
%   X is an element of List.
member(X, [Y|Ys]) :- member_(Ys, Y, X).

member_(_, X, X).
member_([Y|Ys], _, X) :- member_(Ys, Y, X).

%!  append(?Xs, ?Ys, ?Zs) is nondet.
%   Zs is Xs followed by Ys.
%
%       ?- append(Xs, [c], [a,b,c]).
%       Xs = [a,b].
append([], Ys, Ys).
append([X|Xs], Ys, [X|Zs]) :- append(Xs, Ys, Zs).

%!  append(+Lists, ?List) is nondet.
%   List is all the Lists, one after another.
append(Lists, List) :-
    (   is_list(Lists) -> append_all(Lists, List) ; must_be(list, Lists) ).

append_all([], []).
append_all([Xs|Lists], List) :- append(Xs, Rest, List), append_all(Lists, Rest).

%!  prefix(?Prefix, ?List) is nondet.
%   List starts with Prefix.
prefix(Prefix, List) :- append(Prefix, _, List).

%!  select(?X, ?List, ?Rest) is nondet.
%   Rest is List without one occurrence of X.
select(X, [Y|Ys], Rest) :- select_(Ys, Y, X, Rest).

select_(Ys, X, X, Ys).
select_([Z|Zs], Y, X, [Y|Rest]) :- select_(Zs, Z, X, Rest).

%!  selectchk(?X, ?List, ?Rest) is semidet.
%   Rest is List without the first element that unifies with X.
selectchk(X, List, Rest) :- without_first(List, X, Rest0), Rest = Rest0.

without_first([Y|Ys], X, Rest) :-
    (   X = Y -> Rest = Ys ; Rest = [Y|Rest1], without_first(Ys, X, Rest1) ).

%!  select(?X, ?Xs, ?Y, ?Ys) is nondet.
%   Ys is Xs with one occurrence of X replaced by Y.
select(X, Xs, Y, Ys) :- replace(Xs, X, Y, Ys).

replace([X|Xs], X, Y, [Y|Xs]).
replace([Z|Xs], X, Y, [Z|Ys]) :- replace(Xs, X, Y, Ys).

%!  selectchk(?X, ?Xs, ?Y, ?Ys) is semidet.
%   The first solution of select/4.
selectchk(X, Xs, Y, Ys) :- replace(Xs, X, Y, Ys), !.

%!  nextto(?X, ?Y, ?List) is nondet.
%   Y comes straight after X in List.
nextto(X, Y, [X,Y|_]).
nextto(X, Y, [_|Zs]) :- nextto(X, Y, Zs).

%!  delete(+List, @X, -Rest) is det.
%   Rest is List without the elements that would unify with X.
delete([], _, []).
delete([Y|Ys], X, Rest) :-
    (   X \= Y -> Rest = [Y|Rest1], delete(Ys, X, Rest1) ; delete(Ys, X, Rest) ).

%!  nth0(?Index, ?List, ?X) is nondet.
%   X is the element of List at Index, counted from 0.
nth0(Index, List, X) :- nth(Index, 0, List, X).

%!  nth1(?Index, ?List, ?X) is nondet.
%   X is the element of List at Index, counted from 1.
nth1(Index, List, X) :- nth(Index, 1, List, X).

nth(Index, Base, List, X) :-
    (   integer(Index) -> Index >= Base, Skip is Index - Base,
        (   '$element'(Skip, List, Y) -> X = Y
        ;   '$drop'(Skip, List, Left, Rest), element_after(Left, Rest, X)
        )
    ;   var(Index) -> List = [Y|Ys], indexed(Ys, Y, Base, Index, X)
    ;   must_be(integer, Index)
    ).

element_after(Skip, [Y|Ys], X) :-
    (   Skip =:= 0 -> X = Y ; Skip1 is Skip - 1, element_after(Skip1, Ys, X) ).

indexed(_, X, Index, Index, X).
indexed([Y|Ys], _, Here, Index, X) :- Next is Here + 1, indexed(Ys, Y, Next, Index, X).

%!  nth0(?Index, ?List, ?X, ?Rest) is nondet.
%   X is the element of List at Index, counted from 0, and Rest is the other elements.
nth0(Index, List, X, Rest) :- nth(Index, 0, nonneg, List, X, Rest).

%!  nth1(?Index, ?List, ?X, ?Rest) is nondet.
%   X is the element of List at Index, counted from 1, and Rest is the other elements.
nth1(Index, List, X, Rest) :- nth(Index, 1, positive_integer, List, X, Rest).

nth(Index, Base, Type, List, X, Rest) :-
    (   integer(Index), Index >= Base -> Skip is Index - Base, remove_after(Skip, List, X, Rest)
    ;   var(Index) -> remove_indexed(List, Base, Index, X, Rest)
    ;   must_be(Type, Index)
    ).

remove_after(Skip, [Y|Ys], X, Rest) :-
    (   Skip =:= 0 -> X = Y, Rest = Ys
    ;   Skip1 is Skip - 1, Rest = [Y|Rest1], remove_after(Skip1, Ys, X, Rest1)
    ).

remove_indexed([X|Rest], Index, Index, X, Rest).
remove_indexed([Y|Ys], Here, Index, X, [Y|Rest]) :-
    Next is Here + 1,
    remove_indexed(Ys, Next, Index, X, Rest).

%!  last(?List, ?X) is nondet.
%   X is the last element of List.
last([Y|Ys], X) :- last_(Ys, Y, X).

last_([], X, X).
last_([Y|Ys], _, X) :- last_(Ys, Y, X).

%!  same_length(?Xs, ?Ys) is nondet.
%   The two lists have as many elements as each other.
same_length([], []).
same_length([_|Xs], [_|Ys]) :- same_length(Xs, Ys).

%!  reverse(?Xs, ?Ys) is nondet.
%   Ys is Xs in the opposite order. It terminates if either list is proper.
reverse(Xs, Ys) :-
    (   var(Ys) -> true ; same_length(Xs, Ys) ),
    reverse_onto(Xs, [], Ys).

reverse_onto([], Ys, Ys).
reverse_onto([X|Xs], Ys0, Ys) :- reverse_onto(Xs, [X|Ys0], Ys).

%!  permutation(?Xs, ?Ys) is nondet.
%   Ys has the elements of Xs in some order.
permutation(Xs, Ys) :-
    (   could_be_list(Xs), could_be_list(Ys) -> same_length(Xs, Ys), permute(Xs, Ys)
    ;   must_be(list, Xs), must_be(list, Ys)
    ).

permute([], []).
permute([X|Xs], [Y|Ys]) :- select_(Xs, X, Y, Rest), permute(Rest, Ys).

%!  subseq(?List, ?Taken, ?Left) is nondet.
%   List interleaves Taken and Left. Either List or both of the others must be proper lists.
subseq(List, Taken, Left) :-
    (   is_list(List) -> true
    ;   is_list(Taken), is_list(Left) -> true
    ;   must_be(list, List)
    ),
    interleave(List, Taken, Left).

interleave([], [], []).
interleave([X|Xs], Taken, [X|Left]) :- interleave(Xs, Taken, Left).
interleave([X|Xs], [X|Taken], Left) :- interleave(Xs, Taken, Left).

%!  clumped(+Items, -Pairs) is det.
%   Pairs has an Item-Count for each run of identical Items.
%
%       ?- clumped([a,a,b,a], Pairs).
%       Pairs = [a-2,b-1,a-1].
clumped([], []).
clumped([X|Xs], [X-Count|Pairs]) :- run(Xs, X, 1, Count, Rest), clumped(Rest, Pairs).

run(Xs, X, Count0, Count, Rest) :-
    (   Xs = [Y|Ys], Y == X -> Count1 is Count0 + 1, run(Ys, X, Count1, Count, Rest)
    ;   Count = Count0, Rest = Xs
    ).

%!  sum_list(+List, -Sum) is det.
%   Sum is the sum of the numbers or expressions in List.
sum_list(List, Sum) :-
    (   fold_numbers(+, [0|List], Sum0) -> Sum = Sum0 ; fold_terms(List, +, sum_list, 0, Sum) ).

%!  max_list(+List, -Max) is semidet.
%   Max is the greatest number in List.
max_list(List, Max) :- extreme(List, max, max_list, Max).

%!  min_list(+List, -Min) is semidet.
%   Min is the least number in List.
min_list(List, Min) :- extreme(List, min, min_list, Min).

extreme(List, Function, Name, Result) :-
    (   fold_numbers(Function, List, Result0) -> Result = Result0
    ;   nonvar(List), List = [X|Xs] -> fold_terms(Xs, Function, Name, X, Result)
    ;   List \== [], Goal =.. [Name, List, Result], '$no_matching_rule'(Goal)
    ).

fold_terms(List, Function, Name, Result0, Result) :-
    (   nonvar(List), List = [X|Xs]
    ->  Step =.. [Function, Result0, X], Result1 is Step,
        fold_terms(Xs, Function, Name, Result1, Result)
    ;   List == [] -> Result = Result0
    ;   Goal =.. [Name, List, Result0, Result], '$no_matching_rule'(Goal)
    ).

%!  max_member(:AtMost, -Max, +List) is semidet.
%   Max is the greatest element of List, in the order that AtMost gives.
max_member(AtMost, Max, List) :-
    (   nonvar(List), List = [X|Xs] -> max_member_(Xs, AtMost, X, Max)
    ;   List \== [], '$no_matching_rule'(max_member(AtMost, Max, List))
    ).

max_member_(List, AtMost, Max0, Max) :-
    (   nonvar(List), List = [X|Xs]
    ->  (   call(AtMost, X, Max0) -> Max1 = Max0 ; Max1 = X ),
        max_member_(Xs, AtMost, Max1, Max)
    ;   List == [] -> Max = Max0
    ;   '$no_matching_rule'(max_member_(List, AtMost, Max0, Max))
    ).

%!  min_member(:AtMost, -Min, +List) is semidet.
%   Min is the least element of List, in the order that AtMost gives.
min_member(AtMost, Min, List) :-
    (   nonvar(List), List = [X|Xs] -> min_member_(Xs, AtMost, X, Min)
    ;   List \== [], '$no_matching_rule'(min_member(AtMost, Min, List))
    ).

min_member_(List, AtMost, Min0, Min) :-
    (   nonvar(List), List = [X|Xs]
    ->  (   call(AtMost, Min0, X) -> Min1 = Min0 ; Min1 = X ),
        min_member_(Xs, AtMost, Min1, Min)
    ;   List == [] -> Min = Min0
    ;   '$no_matching_rule'(min_member_(List, AtMost, Min0, Min))
    ).

%!  intersection(+Xs, +Ys, -Common) is det.
%   Common has the elements of Xs that unify with one of Ys.
intersection(List, Ys, Common) :-
    (   sifted(List, Ys, in, [], Kept) -> Common = Kept ; common(List, Ys, Common) ).

common(List, Ys, Common) :-
    (   nonvar(List), List = [X|Xs]
    ->  (   memberchk(X, Ys) -> Common = [X|Rest], common(Xs, Ys, Rest)
        ;   common(Xs, Ys, Common)
        )
    ;   List == [] -> Common = []
    ;   '$no_matching_rule'(intersection(List, Ys, Common))
    ).

%!  union(+Xs, +Ys, -Union) is det.
%   Union has the elements of Xs that unify with none of Ys, followed by Ys.
union(List, Ys, Union) :-
    (   sifted(List, Ys, out, Ys, Kept) -> Union = Kept ; either(List, Ys, Union) ).

either(List, Ys, Union) :-
    (   nonvar(List), List = [X|Xs]
    ->  (   memberchk(X, Ys) -> either(Xs, Ys, Union) ; Union = [X|Rest], either(Xs, Ys, Rest) )
    ;   List == [] -> Union = Ys
    ;   '$no_matching_rule'(union(List, Ys, Union))
    ).

%!  subtract(+Xs, +Ys, -Rest) is det.
%   Rest has the elements of Xs that unify with none of Ys.
subtract(List, Ys, Rest) :-
    (   sifted(List, Ys, out, [], Kept) -> Rest = Kept ; missing(List, Ys, Rest) ).

missing(List, Ys, Rest) :-
    (   nonvar(List), List = [X|Xs]
    ->  (   memberchk(X, Ys) -> missing(Xs, Ys, Rest) ; Rest = [X|Zs], missing(Xs, Ys, Zs) )
    ;   List == [] -> Rest = []
    ;   '$no_matching_rule'(subtract(List, Ys, Rest))
    ).

% A hash set pays only for a list of some length.
sifted(List, Ys, Side, Tail, Kept) :-
    rest(List, A), rest(A, B), rest(B, C), rest(C, D), rest(D, _),
    sift(List, Ys, Side, Tail, Kept).

rest(List, Rest) :- nonvar(List), List = [_|Rest].

%!  subset(+Xs, +Ys) is semidet.
%   Every element of Xs unifies with one of Ys.
subset(List, Ys) :-
    (   nonvar(List), List = [X|Xs] -> memberchk(X, Ys), subset(Xs, Ys)
    ;   List == [] -> true
    ;   '$no_matching_rule'(subset(List, Ys))
    ).
