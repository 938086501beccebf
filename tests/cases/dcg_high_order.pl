:- use_module(library(dcg/basics)).
:- use_module(library(dcg/high_order)).

item(X) --> [X], { memberchk(X, [a,b]) }.

?- phrase(sequence(item, L), [a,b]).
%= L = [a,b]
%~ choicepoint
?- phrase(sequence(item, L), [a,b,c], R).
%= L = [a,b], R = [c]
%= L = [a], R = [b,c]
%= L = [], R = [a,b,c]
?- phrase(sequence(item, [a,b]), L).
%= L = [a,b]
?- phrase(sequence(item, [+], L), [a,+,b]).
%= L = [a,b]
?- phrase(sequence(item, [+], L), [a,+,b], R).
%= L = [a,b], R = []
?- phrase(sequence(item, [+], L), [a,+,b,+], R).
%= false
?- phrase(sequence(item, [+], L), [c], R).
%= L = [], R = [c]
?- phrase(sequence(item, [+], L), []).
%= L = []
?- phrase(sequence(item, [+], [a,b]), L).
%= L = [a,+,b]
?- phrase(sequence(item, [+], [a]), L).
%= L = [a]
?- phrase(sequence(item, [+], []), L).
%= L = []
?- phrase(sequence([<], item, [+], [>], L), [<,a,+,b,>,c], R).
%= L = [a,b], R = [c]
?- phrase(sequence([<], item, [+], [>], L), [<,>]).
%= L = []
?- phrase(sequence([<], item, [+], [>], L), [<,a,+,>]).
%= false
?- phrase(sequence([<], item, [+], [], L), [<,a,+,b], R).
%= L = [a,b], R = []
?- phrase(sequence([<], item, [+], [>], [a,b]), L).
%= L = [<,a,+,b,>]
?- phrase(sequence(integer, (",", blanks), L), `1, 2,3`).
%= L = [1,2,3]
?- phrase(sequence(_, L), [a]).
%! instantiation_error
?- phrase(optional(item(X), {X = none}), [a], R).
%= X = a, R = []
?- phrase(optional(item(X), {X = none}), [c], R).
%= X = none, R = [c]
?- phrase(optional(_, []), []).
%! instantiation_error
?- phrase(foreach(member(X, [1,2]), [X]), L).
%= L = [1,2]
?- phrase(foreach(member(X, [1,2,3]), [X,Y], [+]), L).
%= L = [1,Y,+,2,Y,+,3,Y]
?- phrase(foreach(member(X, [1,2]), ([X] ; [z]), ([+] ; [-])), L).
%= L = [1,+,2]
%= L = [1,+,z]
%= L = [1,-,2]
%= L = [1,-,z]
%= L = [z,+,2]
%= L = [z,+,z]
%= L = [z,-,2]
%= L = [z,-,z]
?- phrase(foreach(fail, [a], [+]), L).
%= L = []
?- phrase(foreach(_, [a]), L).
%! instantiation_error
?- phrase(sequence(string, `,`, L), `a,b`).
%= L = [[97],[98]]
%~ choicepoint
?- phrase(sequence(string, `,`, L), `a`, R).
%= L = [[]], R = [97]
%= L = [[97]], R = []
%~ choicepoint
?- phrase(sequence(item, [+], L), [a], R).
%= L = [a], R = []
?- phrase(sequence(item, [+], [a]), [a,+,b], R).
%= R = [+,b]
?- phrase(sequence(item, [+], []), [a], R).
%= R = [a]
?- phrase(optional([a], ([] ; [b])), [b], R).
%= R = [b]
