:- module(swi_option,
          [ merge_options/3, meta_options/3, option/2, option/3, select_option/3, select_option/4
          ]).

% Lists of options. An option is Name(Value), or Name=Value if there is none of that form.

:- meta_predicate meta_options(1, :, -).

%!  option(?Option, +Options) is semidet.
%   Option unifies with the first of Options that has its name.
option(Option, Options) :-
    (   is_list(Options) -> find(Option, Options, Found), Option = Found
    ;   '$no_matching_rule'(option(Option, Options))
    ).

%!  option(?Option, +Options, +Default) is semidet.
%   As option/2, but the value is Default if no option has the name.
%
%       ?- option(depth(Depth), [width(3)], 10).
%       Depth = 10.
option(Option, Options, Default) :-
    (   find(Option, Options, Found) -> Option = Found ; arg(1, Option, Default) ).

find(Option, Options, Found) :-
    functor(Option, Name, Arity),
    functor(Found, Name, Arity),
    (   memberchk(Found, Options) -> true
    ;   Arity =:= 1, arg(1, Found, Value), memberchk(Name=Value, Options)
    ).

%!  select_option(?Option, +Options, -Rest) is semidet.
%   As option/2, and Rest has the other options.
select_option(Option, Options, Rest) :- take(Option, Options, Found, Rest), Option = Found.

%!  select_option(?Option, +Options, -Rest, +Default) is semidet.
%   As option/3, and Rest has the other options.
select_option(Option, Options, Rest, Default) :-
    (   take(Option, Options, Found, Rest0) -> Option = Found, Rest = Rest0
    ;   arg(1, Option, Default), Rest = Options
    ).

take(Option, Options, Found, Rest) :-
    functor(Option, Name, Arity),
    functor(Found, Name, Arity),
    (   selectchk(Found, Options, Rest0) -> Rest = Rest0
    ;   Arity =:= 1, arg(1, Found, Value), selectchk(Name=Value, Options, Rest)
    ).

%!  merge_options(+New, +Old, -Merged) is det.
%   Merged has the options of New, and those of Old whose names New lacks, each as Name(Value).
merge_options(New, Old, Merged) :-
    canonical(New, News),
    canonical(Old, Olds),
    (   News == [] -> Merged = Olds
    ;   Olds == [] -> Merged = News
    ;   sort(News, SortedNews), sort(Olds, SortedOlds), merge(SortedNews, SortedOlds, Merged)
    ).

canonical(Options, Canonical) :- must_be(list, Options), maplist(as_compound, Options, Canonical).

as_compound(Option, Compound) :-
    (   Option = (Name=Value) -> Compound =.. [Name, Value] ; Compound = Option ).

merge(News0, Olds0, Merged) :-
    (   News0 = [New|News], Olds0 = [Old|Olds]
    ->  functor(New, NewName, NewArity),
        functor(Old, OldName, OldArity),
        compare(Order, NewName/NewArity, OldName/OldArity),
        (   Order == (<) -> Merged = [New|Rest], merge(News, Olds0, Rest)
        ;   Order == (>) -> Merged = [Old|Rest], merge(News0, Olds, Rest)
        ;   Merged = [New|Rest], merge(News, Olds, Rest)
        )
    ;   append(News0, Olds0, Merged)
    ).

%!  meta_options(:IsMeta, :Options0, -Options) is det.
%   Qualifies with the caller's module the value of each option whose name satisfies IsMeta.
meta_options(IsMeta, Module:Options0, Options) :-
    maplist(meta_option(IsMeta, Module), Options0, Options).

meta_option(IsMeta, Module, Option0, Option) :-
    (   with_value(Option0, Name, Value, Option1, Inner:Plain), call(IsMeta, Name)
    ->  strip_module(Module:Value, Inner, Plain), Option = Option1
    ;   Option = Option0
    ).

with_value(Name=Value0, Name, Value0, Name=Value, Value).
with_value(Option0, Name, Value0, Option, Value) :-
    Option0 =.. [Name, Value0],
    Option =.. [Name, Value].
