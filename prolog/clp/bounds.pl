:- module(bounds,
          [ op(760, yfx, #<=>), op(750, xfy, #=>), op(750, yfx, #<=), op(740, yfx, #\/),
            op(730, yfx, #\), op(720, yfx, #/\), op(710, fy, #\), op(700, xfx, #>),
            op(700, xfx, #<), op(700, xfx, #>=), op(700, xfx, #=<), op(700, xfx, #=),
            op(700, xfx, #\=), op(700, xfx, in), op(550, xfx, ..),
            (#<=>)/2, (#=>)/2, (#<=)/2, (in)/2
          ]).

% The older solver's names, on top of library(clpfd).

:- reexport(library(clpfd),
            [ (#=)/2, (#\=)/2, (#<)/2, (#=<)/2, (#>)/2, (#>=)/2, (#\)/1, (#\)/2, (#/\)/2, (#\/)/2,
              all_different/1, indomain/1, label/1, labeling/2, lex_chain/1, serialized/2, sum/3,
              tuples_in/2
            ]).

%!  in(?Vars, +Range) is semidet.
%   The variable, or each one in a list, is in Low..High; the ends may be expressions.
Vars in Low0..High0 :-
    Low is Low0,
    High is High0,
    (   is_list(Vars) -> clpfd:ins(Vars, Low..High) ; clpfd:in(Vars, Low..High) ).

%!  #<=>(?P, ?Q) is semidet.
%   Both constraints hold, or neither.
P #<=> Q :- post(P #<=> Q).

%!  #=>(?P, ?Q) is semidet.
%   If P holds, so does Q.
P #=> Q :- post(P #=> Q).

%!  #<=(?P, ?Q) is semidet.
%   If Q holds, so does P.
P #<= Q :- post(P #<= Q).

post(Formula) :- renamed(Formula, Goal), call(clpfd:Goal).

renamed(Old, New) :-
    (   compound(Old),
        compound_name_arguments(Old, Name0, Parts0),
        connective(Name0, Name)
    ->  maplist(renamed, Parts0, Parts),
        compound_name_arguments(New, Name, Parts)
    ;   New = Old
    ).

connective(#<=>, #<==>).
connective(#=>, #==>).
connective(#<=, #<==).
connective(#/\, #/\).
connective(#\/, #\/).
connective(#\, #\).
