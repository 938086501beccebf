:- module(ansi_term, [ansi_format/3]).

%!  ansi_format(+Style, +Format, +Arguments) is det.
%   As format/2, but a terminal shows the text in a style. Style is one of `bold`, `faint`,
%   `italic`, `underline`, `negative`, `fg(Colour)`, `bg(Colour)`, `hfg(Colour)` and `hbg(Colour)`,
%   or a list of them. Others have no effect.
%
%       ?- ansi_format([bold, fg(red)], "~d errors~n", [3]).
ansi_format(Style, Format, Arguments) :-
    current_output(Stream),
    (   stream_property(Stream, tty(true)),
        \+ current_prolog_flag(color_term, false)
    ->  flatten([Style], Attributes),
        convlist(attribute_code, Attributes, Codes),
        atomic_list_concat(Codes, ;, Selection),
        format("\e[~wm~@\e[0m", [Selection, format(Format, Arguments)])
    ;   format(Format, Arguments)
    ).

attribute_code(bold, 1).
attribute_code(faint, 2).
attribute_code(italic, 3).
attribute_code(underline, 4).
attribute_code(negative, 7).
attribute_code(fg(Colour), Code) :- colour_code(Colour, 30, Code).
attribute_code(bg(Colour), Code) :- colour_code(Colour, 40, Code).
attribute_code(hfg(Colour), Code) :- colour_code(Colour, 90, Code).
attribute_code(hbg(Colour), Code) :- colour_code(Colour, 100, Code).

colour_code(Colour, Black, Code) :-
    nth0(Offset, [black, red, green, yellow, blue, magenta, cyan, white], Colour),
    Code is Black + Offset.
