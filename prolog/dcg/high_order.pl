:- module(dcg_high_order,
          [ foreach//2, foreach//3, optional//2, sequence//2, sequence//3, sequence//5
          ]).

% Grammar rules that repeat other rules.

:- use_module(library(aggregate), []).

:- meta_predicate
    sequence(3, ?, ?, ?), sequence(3, //, ?, ?, ?), sequence(//, 3, //, //, ?, ?, ?),
    optional(//, //, ?, ?), foreach(0, //, ?, ?), foreach(0, //, //, ?, ?).

%!  sequence(:Element, ?List)// is nondet.
%   Element for each member of List, longest first.
sequence(Element, List) --> elements(List, Element).

elements([X|Xs], Element) --> call(Element, X), elements(Xs, Element).
elements([], _) --> [].

%!  sequence(:Element, :Separator, ?List)// is nondet.
%   Element for each member of List, with Separator between them. An element must follow
%   each separator.
%
%       ?- phrase(sequence(integer, `,`, Ns), `1,2`).
%       Ns = [1,2].
sequence(Element, Separator, List) -->
    (   { List = [X|Xs] }, call(Element, X)
    *-> (   Separator, { Xs = [_|_] }
        ->  !, sequence(Element, Separator, Xs)
        ;   { Xs = [] }
        )
    ;   { List = [] }
    ).

%!  sequence(:Start, :Element, :Separator, :End, ?List)// is semidet.
%   As sequence//3, between Start and End.
sequence(Start, Element, Separator, End, List) -->
    Start, sequence(Element, Separator, List), End, !.

%!  optional(:Match, :Default)// is semidet.
%   The first way to parse Match or, if there is none, to parse Default.
optional(Match, _) --> Match, !.
optional(_, Default) --> Default, !.

%!  foreach(:Generator, :Element)// is nondet.
%   Element for each solution of Generator.
foreach(Generator, Element) --> foreach(Generator, Element, []).

%!  foreach(:Generator, :Element, :Separator)// is nondet.
%   Element for each solution of Generator, with Separator between them.
foreach(Generator, Element, Separator) -->
    { aggregate:instances(Generator, Element, Elements) },
    (   { Elements = [First|Rest] } -> First, each_after(Rest, Separator) ; [] ).

each_after([], _) --> [].
each_after([Element|Elements], Separator) --> Separator, Element, each_after(Elements, Separator).
