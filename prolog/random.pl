:- module(random,
          [ getrand/1, maybe/0, maybe/1, maybe/2, random/1, random/3, random_between/3,
            random_member/2, random_numlist/4, random_perm2/4, random_permutation/2,
            random_select/3, random_subseq/3, randseq/3, randset/3, setrand/1
          ]).

% Random choices, from the generator that set_random/1 seeds.
% The exports that are not here are in builtins/library/random.py.

%!  random(-Float) is det.
%   Float is between 0 and 1, and is neither.
random(Float) :- Float is random_float.

%!  random(+Low, +High, -X) is det.
%   X is at least Low and less than High. It is an integer if they both are.
random(Low, High, X) :-
    (   integer(Low), integer(High)
    ->  X is Low + random(High-Low)
    ;   must_be(number, Low), must_be(number, High),
        X is Low + (High-Low)*random_float
    ).

%!  maybe is semidet.
%   Succeeds half the time.
maybe :- random(2) =:= 0.

%!  maybe(+Probability) is semidet.
%   Succeeds with this probability.
maybe(Probability) :- must_be(between(0.0, 1.0), Probability), random_float < Probability.

%!  maybe(+K, +N) is semidet.
%   Succeeds K times in N.
maybe(K, N) :-
    must_be(nonneg, K), must_be(nonneg, N),
    (   K =< N -> random(N) < K ; domain_error(not_less_than_zero, N-K) ).

%!  random_select(?X, ?List, ?Rest) is semidet.
%   X is at a random place in List, and Rest is the other elements. One of the lists is given.
random_select(X, List, Rest) :-
    (   var(List)
    ->  must_be(list, Rest), length(Rest, Last)
    ;   must_be(list, List), length(List, Length), Last is Length - 1
    ),
    random_between(0, Last, Index),
    nth0(Index, List, X, Rest).

%!  random_permutation(?List, ?Permutation) is det.
%   Permutation is List in a random order. One of them is given.
random_permutation(List, Permutation) :-
    (   \+ is_list(List), is_list(Permutation)
    ->  shuffled(Permutation, List)
    ;   shuffled(List, Permutation)
    ).

%!  random_perm2(?A, ?B, ?X, ?Y) is semidet.
%   X and Y are A and B, in a random order.
random_perm2(A, B, X, Y) :- ( maybe -> X-Y = A-B ; X-Y = B-A ).

%!  random_subseq(?List, ?Subsequence, ?Rest) is semidet.
%   Each element of List goes to Subsequence or to Rest, at random. Given those two instead,
%   List is a random interleaving of them.
random_subseq(List, Subsequence, Rest) :-
    (   var(List)
    ->  must_be(list, Subsequence), must_be(list, Rest),
        length(Subsequence, Left), length(Rest, Right),
        interleave(Left, Right, Subsequence, Rest, List)
    ;   deal(List, Subsequence, Rest)
    ).

deal([], [], []).
deal([X|Xs], Left0, Right0) :-
    (   maybe -> Left0 = [X|Left], Right0 = Right ; Left0 = Left, Right0 = [X|Right] ),
    deal(Xs, Left, Right).

interleave(M, N, Xs, Ys, Zs) :-
    (   M + N =:= 0
    ->  Zs = []
    ;   random(M+N) < M
    ->  Xs = [Z|Xs1], Zs = [Z|Zs1], M1 is M - 1, interleave(M1, N, Xs1, Ys, Zs1)
    ;   Ys = [Z|Ys1], Zs = [Z|Zs1], N1 is N - 1, interleave(M, N1, Xs, Ys1, Zs1)
    ).

%!  randseq(+K, +N, -List) is semidet.
%   List holds K different integers from 1 to N, in a random order.
randseq(K, N, List) :- must_be(nonneg, K), Limit is N, sample(K, Limit, List).

%!  randset(+K, +N, -Set) is semidet.
%   As randseq/3, in ascending order.
randset(K, N, Set) :- randseq(K, N, List), sort(List, Set).

%!  random_numlist(+Probability, +Low, +High, -List) is det.
%   List holds each integer from Low to High with this probability.
random_numlist(Probability, Low, High, List) :-
    must_be(between(0.0, 1.0), Probability),
    findall(N, ( between(Low, High, N), random_float < Probability ), List).

%!  getrand(-State) is det.
%   State is the state of the generator.
getrand(State) :- random_property(state(State)).

%!  setrand(+State) is det.
%   Restores a state from getrand/1. The term rand(A, B, C) is taken as a seed.
setrand(State) :-
    (   nonvar(State), State = rand(A, B, C)
    ->  Seed is (A << 64) + (B << 32) + C, set_random(seed(Seed))
    ;   set_random(state(State))
    ).
