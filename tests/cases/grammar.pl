% Grammar rules and phrase/2,3.

greeting --> [hello], name.
name --> [world].
name --> [prolog].
digits([D|Ds]) --> digit(D), !, digits(Ds).
digits([]) --> [].
digit(D) --> [D], { code_type(D, digit) }.
peek(X), [X] --> [X].
abc --> "ab", `c`.
not_a --> \+ [a], [_].
either(X) --> ( [a] -> { X = a } ; [b] | { X = none } ).
twice(G) --> call(G, x), call(G, y).
item(X, [X|Rest], Rest).
any(Body) --> Body.
inner:word --> [inner].
state(S0, S), [S] --> [S0].
empty --> {}.

?- phrase(empty, [a], Rest).
%= Rest = [a]
?- clause(greeting(A, B), Body).
%= A = [hello|_A], Body = name(_A,B)
?- phrase(greeting, Words).
%= Words = [hello,world]
%= Words = [hello,prolog]
?- phrase(greeting, [hello, world, x], Rest).
%= Rest = [x]
?- phrase(digits(Ds), `12a`, Rest).
%= Ds = [49,50], Rest = [97]
?- phrase(peek(X), [a,b], Rest).
%= X = a, Rest = [a,b]
?- phrase(abc, Codes).
%= Codes = [97,98,99]
?- phrase(not_a, [a]).
%= false
?- phrase(not_a, [b]).
%= true
?- phrase(either(X), [b], Rest).
%= Rest = []
%= X = none, Rest = [b]
?- phrase(twice(item), Items).
%= Items = [x,y]
?- phrase(any(([a], name)), Items).
%= Items = [a,world]
%= Items = [a,prolog]
?- phrase(inner:word, Items).
%= Items = [inner]
?- phrase((inner:word, name), Items).
%= Items = [inner,world]
%= Items = [inner,prolog]
?- phrase(state(A, 2), [1], Rest).
%= A = 1, Rest = [2]
?- phrase(([a] ; [b], ! ; [c]), Items).
%= Items = [a]
%= Items = [b]
?- phrase("a", Codes).
%= Codes = [97]
?- phrase([], Items, Rest).
%= Rest = Items
?- phrase([a], [a|b], Rest).
%= Rest = b
?- Tail = [b], phrase([a|Tail], Items).
%= Tail = [b], Items = [a,b]
?- phrase(_, []).
%! instantiation_error
?- phrase(inner:_, []).
%! instantiation_error
?- phrase(1, []).
%! type_error(callable,1)
?- phrase(([a], 1), [a]).
%! type_error(callable,1)
?- phrase(name, foo).
%! type_error(list,foo)
?- phrase(name, "world").
%! type_error(list,"world")
?- phrase(name, [], foo).
%! type_error(list,foo)
?- phrase(no_such_rule, []).
%! existence_error(procedure,no_such_rule/2)
?- call_dcg([], a, Rest).
%= Rest = a
?- call_dcg(_, a, _).
%! instantiation_error

?- dcg_translate_rule((a --> []), C).
%= C = (a(_A,_B):-_A=_B)
?- dcg_translate_rule((a --> [x,y], b), C).
%= C = (a(_A,_B):-_A=[x,y|_C],b(_C,_B))
?- dcg_translate_rule((a(X) --> b(X), "ab"), C).
%= C = (a(X,_A,_B):-b(X,_A,_C),_C=[97,98|_B])
?- dcg_translate_rule((a --> b, !, c), C).
%= C = (a(_A,_B):-b(_A,_C),(!,_D=_C),c(_D,_B))
?- dcg_translate_rule((a --> {g}, b), C).
%= C = (a(_A,_B):-(g,_C=_A),b(_C,_B))
?- dcg_translate_rule((a --> (b | [x] ; [])), C).
%= C = (a(_A,_B):-b(_A,_B);_A=[x|_B];_A=_B)
?- dcg_translate_rule((a --> (b -> c ; d)), C).
%= C = (a(_A,_B):-b(_A,_C)->c(_C,_B);d(_A,_B))
?- dcg_translate_rule((a --> (b *-> c)), C).
%= C = (a(_A,_B):-b(_A,_C)*->c(_C,_B))
?- dcg_translate_rule((a --> \+ b), C).
%= C = (a(_A,_B):- \+b(_A,_C),_B=_A)
?- dcg_translate_rule((a --> call(g, x)), C).
%= C = (a(_A,_B):-call(g,x,_A,_B))
?- dcg_translate_rule((a --> V), C).
%= C = (a(_A,_B):-phrase(V,_A,_B))
?- dcg_translate_rule((a, [x] --> b), C).
%= C = (a(_A,_B):-b(_A,_C),_B=[x|_C])
?- dcg_translate_rule((a, "x" --> [y]), C).
%= C = (a(_A,_B):-_A=[y|_C],_B=[120|_C])
?- dcg_translate_rule((m:a --> b), C).
%= C = (m:a(_A,_B):-b(_A,_B))
?- dcg_translate_rule((a --> m:(b, [x], {y})), C).
%= C = (a(_A,_B):-m:b(_A,_C),_C=[x|_D],m:y,_B=_D)
?- dcg_translate_rule((a --> M:b), C).
%= C = (a(_A,_B):-M:b(_A,_B))
?- dcg_translate_rule((a --> m:V), C).
%= C = (a(_A,_B):-phrase(m:V,_A,_B))
?- dcg_translate_rule((a --> user:b), C).
%= C = (a(_A,_B):-b(_A,_B))
?- dcg_translate_rule((a --> [x|y]), C).
%! type_error(list_or_partial_list,[x|y])
?- dcg_translate_rule((a --> 1), C).
%! type_error(callable,1)
?- dcg_translate_rule((1 --> a), C).
%! type_error(callable,1)
?- dcg_translate_rule((_ --> a), C).
%! instantiation_error
?- dcg_translate_rule(([x] --> a), C).
%! permission_error(define,dcg_nonterminal,[x])
?- dcg_translate_rule(([] --> a), C).
%! type_error(callable,[])
?- dcg_translate_rule(((a ; b) --> c), C).
%! permission_error(define,dcg_nonterminal,(a;b))
?- dcg_translate_rule((! --> c), C).
%! permission_error(define,dcg_nonterminal,!)
?- dcg_translate_rule(({a} --> c), C).
%! permission_error(define,dcg_nonterminal,{a})
?- dcg_translate_rule(foo, C).
%= false
?- dcg_translate_rule(_, C).
%! instantiation_error
?- dcg_translate_rule((a --> b), _, C, _).
%= C = (a(_A,_B):-b(_A,_B))
