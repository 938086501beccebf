% Type tests.

sample(_).
sample(T) :- member(T, [a, [], '[]', "s", 1, 1.0, 1r2, f(x), f(_), f(), [a], [a|_]]).

passing(Test, Terms) :- findall(T, (sample(T), call(Test, T)), Terms).

?- passing(var, Terms).
%= Terms = [_A]

?- passing(nonvar, Terms).
%= Terms = [a,[],'[]',"s",1,1.0,1r2,f(x),f(_A),f(),[a],[a|_B]]

?- passing(atom, Terms).
%= Terms = [a,'[]']

?- passing(number, Terms).
%= Terms = [1,1.0,1r2]

?- passing(integer, Terms).
%= Terms = [1]

?- passing(float, Terms).
%= Terms = [1.0]

?- passing(rational, Terms).
%= Terms = [1,1r2]

?- passing(string, Terms).
%= Terms = ["s"]

?- passing(atomic, Terms).
%= Terms = [a,[],'[]',"s",1,1.0,1r2]

?- passing(compound, Terms).
%= Terms = [f(x),f(_A),f(),[a],[a|_B]]

?- passing(callable, Terms).
%= Terms = [a,'[]',f(x),f(_A),f(),[a],[a|_B]]

?- passing(is_list, Terms).
%= Terms = [[],[a]]

?- passing(ground, Terms).
%= Terms = [a,[],'[]',"s",1,1.0,1r2,f(x),f(),[a]]

?- passing(is_most_general_term, Terms).
%= Terms = [a,[],'[]',f(_A),f()]

?- _L = [a|_L], is_list(_L).
%= false

?- _X = f(_X), cyclic_term(g(_X)), ground(_X), \+ acyclic_term(_X).
%= true

?- _X = f(a), acyclic_term(g(_X, _X)), \+ cyclic_term(g(_X, _X)).
%= true

?- nonground(f(a, X, Y), V).
%= V = X

?- nonground(f(a), _).
%= false

?- blob(a, T).
%= T = text

?- blob('\x101\', T).
%= T = ucs_text

?- blob([], T).
%= T = reserved_symbol

?- blob("a", _).
%= false

?- current_output(_S), blob(_S, T), atomic(_S), \+ atom(_S).
%= T = stream

?- is_most_general_term([_, _]).
%= true

?- is_most_general_term(f(X, X)).
%= false
