/*  Records how SWI-Prolog reads and writes the text on each line of texts.txt:

        swipl record.pl < texts.txt > recorded.txt

    A pilcrow stands for a line break. Each result is an error and its offset, or the term as
    write_canonical/1, writeq/1 and write_term/2 with a depth limit show it.
*/

:- initialization(main, main).

main :-
    forall(operator(Priority, Type, Name), op(Priority, Type, Name)),
    read_string(user_input, _, Input),
    split_string(Input, "\n", "", Lines),
    forall((member(Line, Lines), Line \== ""), record(Line)).

% Keep in step with test_recorded.py.
operator(200, xf, xf).
operator(200, yf, yf).
operator(700, fx, fx).
operator(700, fy, fy).
operator(500, yfx, both).
operator(300, yf, both).
operator(400, yfx, 'a b').

record(Line) :-
    atomic_list_concat(Parts, '¶', Line),
    atomic_list_concat(Parts, '\n', Text),
    string_concat(Text, " .", Clause),
    open_string(Clause, In),
    catch(( read(In, Term), show(Term) ),
          error(syntax_error(What), stream(_, _, _, Offset)),
          format("error ~q at ~d~n", [What, Offset])).

show(Term) :-
    write_canonical(Term),
    put_char('\t'),
    numbervars(Term, 0, _),
    format("~q\t~W~n",
           [Term, Term, [quoted(true), numbervars(true), max_depth(3), spacing(next_argument)]]).
