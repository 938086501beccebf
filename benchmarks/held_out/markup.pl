% Fills in a template 150 times and converts the resulting light markup to HTML.
% Stresses sub_string/5, split_string/4, string_concat/3, number_string/2 and format/2.

template(["# Chapter {n}: the {animal}",
          "",
          "The *{animal}* weighs {weight} kg & is fed by `keeper_{n}` at noon.",
          "It sleeps when the light is < 3 lux, and *never* before.",
          "",
          "- height: {n} hands",
          "- diet: *mostly* leaves & bark",
          "- call: `{animal}_{n}.wav`",
          "",
          "| spring | {n} | 4.5 |",
          "| autumn | {weight} | 12 |",
          ""]).

fill(Bindings, Line, Filled) :-
    (   sub_string(Line, Before, 1, After, "{")
    ->  sub_string(Line, 0, Before, _, Prefix),
        sub_string(Line, _, After, 0, Rest),
        once(sub_string(Rest, Length, 1, Left, "}")),
        sub_atom(Rest, 0, Length, _, Key),
        sub_string(Rest, _, Left, 0, Suffix),
        memberchk(Key=Value, Bindings),
        fill(Bindings, Suffix, Tail),
        format(string(Filled), "~w~w~w", [Prefix, Value, Tail])
    ;   Filled = Line
    ).

chapter(N, Lines) :-
    Index is N mod 4,
    nth0(Index, [okapi, tapir, sloth, capybara], Animal),
    Weight is 20 + N*37 mod 200,
    template(Template),
    maplist(fill([n=N, animal=Animal, weight=Weight]), Template, Lines).

classify("", blank-"") :- !.
classify(Line, heading-Text) :- string_concat("# ", Text, Line), !.
classify(Line, item-Text) :- string_concat("- ", Text, Line), !.
classify(Line, row-Cells) :-
    string_code(1, Line, 0'|),
    !,
    split_string(Line, "|", " ", Fields),
    exclude(==(""), Fields, Cells).
classify(Line, prose-Line).

render(blank-_).
render(heading-Titles) :-
    forall(member(Title, Titles),
           ( slug(Title, Id), format("<h1 id=\"~w\">~@</h1>~n", [Id, inline(Title)]) )).
render(item-Items) :-
    element(ul, forall(member(Item, Items), element(li, inline(Item)))).
render(row-Rows) :-
    element(table, forall(member(Cells, Rows), element(tr, maplist(cell, Cells)))).
render(prose-Lines) :-
    atomic_list_concat(Lines, ' ', Text),
    element(p, inline(Text)).

element(Tag, Content) :- format("<~a>", [Tag]), call(Content), format("</~a>", [Tag]).

cell(Text) :-
    (   number_string(Number, Text)
    ->  element(td, format("~2f", [Number]))
    ;   string_upper(Text, Upper),
        element(th, write(Upper))
    ).

slug(Title, Slug) :-
    string_lower(Title, Lower),
    split_string(Lower, " ", ":", Words),
    atomic_list_concat(Words, -, Slug).

inline(Text) :-
    foldl(replace, ['&'-'&amp;', '<'-'&lt;'], Text, Safe),
    split_string(Safe, "*", "", Parts),
    alternate(Parts, em, code_spans).

code_spans(Text) :- split_string(Text, "`", "", Parts), alternate(Parts, code, write).

alternate([Plain], _, Write) :- call(Write, Plain).
alternate([Plain, Marked|Parts], Tag, Write) :-
    call(Write, Plain),
    element(Tag, call(Write, Marked)),
    alternate(Parts, Tag, Write).

replace(Old-New, Text0, Text) :-
    atomic_list_concat(Parts, Old, Text0),
    atomic_list_concat(Parts, New, Text).

run(results(Length, Emphases)) :-
    numlist(1, 150, Numbers),
    maplist(chapter, Numbers, Chapters),
    append(Chapters, Lines),
    maplist(classify, Lines, Classified),
    group_pairs_by_key(Classified, Blocks),
    with_output_to(string(Html), maplist(render, Blocks)),
    string_length(Html, Length),
    aggregate_all(count, sub_string(Html, _, _, _, "<em>"), Emphases).

expected(results(68376, 450)).
