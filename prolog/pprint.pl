:- module(prolog_pretty_print, [print_term/2]).

%!  print_term(+Term, +Options) is det.
%   Writes Term, with an argument a line where it is too wide. The options are `output(Stream)`,
%   `right_margin(Column)`, `write_options(List)`, `fullstop(true)` and `nl(true)`.
print_term(Term, Options) :-
    current_output(Current),
    option(output(Stream), Options, Current),
    option(right_margin(Margin), Options, 72),
    option(write_options(Given), Options, []),
    merge_options(Given, [portray(true), quoted(true), numbervars(true)], Style),
    line_position(Stream, Column),
    \+ \+ ( numbervars(Term, 0, _),
            (   acyclic_term(Term)
            ->  lay_out(Term, 1200, Column, page(Stream, Margin, Style))
            ;   write_term(Stream, Term, Style)
            )
          ),
    (   option(fullstop(true), Options) -> put_char(Stream, '.') ; true ),
    (   option(nl(true), Options) -> nl(Stream) ; true ).

lay_out(Term, Priority, Column, Page) :-
    Page = page(Stream, Margin, Style),
    Room is max(0, Margin - Column),
    (   \+ write_length(Term, _, [max_length(Room)|Style]),
        breakable(Term)
    ->  broken(Term, Column, Page)
    ;   write_term(Stream, Term, [priority(Priority)|Style])
    ).

breakable(Term) :-
    compound(Term),
    compound_name_arity(Term, Name, Arity),
    (   Name == '[|]'
    ->  is_list(Term)
    ;   Arity > 0, \+ memberchk(Name, ['$VAR', {}]), \+ current_op(_, _, Name)
    ).

broken(Term, Column, Page) :-
    arg(1, Page, Stream),
    (   is_list(Term)
    ->  write(Stream, '[ '),
        by_line(Term, Page),
        new_line(Stream, Column),
        put_char(Stream, ']')
    ;   Term =.. [Name|Arguments],
        format(Stream, '~q(', [Name]),
        by_line(Arguments, Page),
        put_char(Stream, ')')
    ).

by_line([First|Others], Page) :-
    arg(1, Page, Stream),
    line_position(Stream, Column),
    lay_out(First, 999, Column, Page),
    forall(member(Next, Others),
           ( put_char(Stream, ','),
             new_line(Stream, Column),
             lay_out(Next, 999, Column, Page)
           )).

new_line(Stream, Column) :-
    divmod(Column, 8, Tabs, Spaces),
    format(Stream, '~n~*c~*c', [Tabs, 0'\t, Spaces, 0'\s]).
