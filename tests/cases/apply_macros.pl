:- use_module(library(apply_macros)).

successors(Xs, Ys) :- maplist(succ, Xs, Ys).

?- successors([1,2], L).
%= L = [2,3]
?- apply_macros_sentinel.
%= true
?- expand_phrase(phrase((a,b), L), G).
%= false
?- expand_phrase(phrase(a, L, R), G).
%= G = a(L,R)
?- expand_phrase(phrase(m:a, L, R), G).
%= G = m:a(L,R)
?- expand_phrase(call_dcg(a, L, R), G).
%= G = a(L,R)
?- expand_phrase(phrase(_, L), G).
%= false
?- expand_phrase(phrase(3, L), G).
%= false
?- expand_phrase(foo, G).
%= false
?- expand_phrase(phrase(a, L), _, G, _).
%= G = a(L,[])
