classes(Char, Classes) :- setof(Class, char_type(Char, Class), Classes).
ascii_members(Class, Atom) :-
    findall(Code, (between(0, 127, Code), code_type(Code, Class)), Codes),
    atom_codes(Atom, Codes).

?- member(C, [a, 'A', '1', '_', ' ', '\n', '(', '"', '.', +, é, 'Σ', '€', '\x7f\', '\x2003\', '٣', 中]), classes(C, Classes).
%= C = a, Classes = [alnum,alpha,ascii,csym,csymf,graph,lower,print,prolog_atom_start,prolog_identifier_continue,lower('A'),to_lower('A'),to_upper(a),xdigit(10)]
%= C = 'A', Classes = [alnum,alpha,ascii,csym,csymf,graph,print,prolog_identifier_continue,prolog_var_start,upper,to_lower('A'),to_upper(a),upper(a),xdigit(10)]
%= C = '1', Classes = [alnum,ascii,csym,decimal,digit,graph,print,prolog_identifier_continue,decimal(1),digit(1),to_lower('1'),to_upper('1'),xdigit(1)]
%= C = '_', Classes = [ascii,csym,csymf,graph,print,prolog_identifier_continue,prolog_var_start,punct,to_lower('_'),to_upper('_')]
%= C = ' ', Classes = [ascii,print,space,white,to_lower(' '),to_upper(' ')]
%= C = '\n', Classes = [ascii,cntrl,end_of_line,newline,space,to_lower('\n'),to_upper('\n')]
%= C = '(', Classes = [ascii,graph,print,punct,paren(')'),to_lower('('),to_upper('(')]
%= C = '"', Classes = [ascii,graph,print,punct,quote,to_lower('"'),to_upper('"')]
%= C = '.', Classes = [ascii,graph,period,print,prolog_symbol,punct,to_lower('.'),to_upper('.')]
%= C = +, Classes = [ascii,graph,print,prolog_symbol,punct,to_lower(+),to_upper(+)]
%= C = é, Classes = [alnum,alpha,csym,csymf,graph,lower,print,prolog_atom_start,prolog_identifier_continue,lower('É'),to_lower('É'),to_upper(é)]
%= C = 'Σ', Classes = [alnum,alpha,csym,csymf,graph,print,prolog_identifier_continue,prolog_var_start,upper,to_lower('Σ'),to_upper(σ),upper(σ)]
%= C = €, Classes = [graph,print,prolog_symbol,punct,to_lower(€),to_upper(€)]
%= C = '\u007F', Classes = [ascii,cntrl,to_lower('\u007F'),to_upper('\u007F')]
%= C = '\u2003', Classes = [print,space,to_lower('\u2003'),to_upper('\u2003')]
%= C = '٣', Classes = [alnum,alpha,csym,csymf,decimal,graph,print,prolog_identifier_continue,decimal(3),to_lower('٣'),to_upper('٣')]
%= C = 中, Classes = [alnum,alpha,csym,csymf,graph,print,prolog_atom_start,prolog_identifier_continue,to_lower(中),to_upper(中)]

?- member(Class, [alnum, alpha, csym, csymf, white, cntrl, digit, space, graph, print, punct]), ascii_members(Class, Members).
%= Class = alnum, Members = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz'
%= Class = alpha, Members = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz'
%= Class = csym, Members = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz'
%= Class = csymf, Members = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz'
%= Class = white, Members = '\t '
%= Class = cntrl, Members = '\u0000\u0001\u0002\u0003\u0004\u0005\u0006\a\b\t\n\v\f\r\u000E\u000F\u0010\u0011\u0012\u0013\u0014\u0015\u0016\u0017\u0018\u0019\u001A\u001B\u001C\u001D\u001E\u001F\u007F'
%= Class = digit, Members = '0123456789'
%= Class = space, Members = '\t\n\v\f\r '
%= Class = graph, Members = '!"#$%&\'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~'
%= Class = print, Members = ' !"#$%&\'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~'
%= Class = punct, Members = '!"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~'

?- member(Class, [lower, upper, end_of_line, newline, period, quote, prolog_symbol]), ascii_members(Class, Members).
%= Class = lower, Members = abcdefghijklmnopqrstuvwxyz
%= Class = upper, Members = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'
%= Class = end_of_line, Members = '\n\v\f\r'
%= Class = newline, Members = '\n'
%= Class = period, Members = '!.?'
%= Class = quote, Members = '"\'`'
%= Class = prolog_symbol, Members = #$&*+-./:<=>?@\^~

?- char_type(a, alpha).
%= true

?- char_type(97, alpha).
%= true

?- char_type("a", alpha).
%= true

?- code_type(a, digit).
%= false

?- char_type(X, digit).
%= X = '0'
%= X = '1'
%= X = '2'
%= X = '3'
%= X = '4'
%= X = '5'
%= X = '6'
%= X = '7'
%= X = '8'
%= X = '9'
%~ choicepoint

?- once(char_type(X, upper)).
%= X = 'A'

?- char_type(X, white).
%= X = '\t'
%= X = ' '
%~ choicepoint

?- char_type('7', digit(W)).
%= W = 7

?- char_type(X, digit(5)).
%= X = '5'

?- char_type(X, digit(W)).
%= X = '0', W = 0
%= X = '1', W = 1
%= X = '2', W = 2
%= X = '3', W = 3
%= X = '4', W = 4
%= X = '5', W = 5
%= X = '6', W = 6
%= X = '7', W = 7
%= X = '8', W = 8
%= X = '9', W = 9
%~ choicepoint

?- char_type('1', digit(2)).
%= false

?- char_type(_, digit(a)).
%= false

?- char_type('B', xdigit(11)).
%= true

?- char_type(X, xdigit(11)).
%= X = b

?- char_type(_, xdigit(16)).
%= false

?- once(char_type(X, decimal(3))).
%= X = '3'

?- char_type(X, upper(a)).
%= X = 'A'

?- char_type('A', upper(X)).
%= X = a

?- char_type(_, upper('A')).
%= false

?- char_type(X, lower('A')).
%= X = a

?- char_type(a, lower(X)).
%= X = 'A'

?- char_type('A', upper(97)).
%= true

?- code_type(0'A, upper(X)).
%= X = 97

?- code_type(X, upper(a)).
%= X = 65

?- char_type(X, to_lower('A')).
%= X = a

?- char_type(a, to_lower(X)).
%= X = 'A'

?- char_type(X, to_upper(a)).
%= X = 'A'

?- char_type('A', to_upper(X)).
%= X = a

?- member(X, [a, 'A']), member(Y, [a, 'A']), char_type(X, to_lower(Y)).
%= X = a, Y = a
%= X = a, Y = 'A'
%= X = 'A', Y = 'A'

?- member(X, [a, 'A']), member(Y, [a, 'A']), char_type(X, to_upper(Y)).
%= X = a, Y = a
%= X = 'A', Y = a
%= X = 'A', Y = 'A'

?- char_type(X, paren(Y)).
%= X = '(', Y = ')'
%= X = '[', Y = ']'
%= X = '{', Y = '}'
%~ choicepoint

?- code_type(X, paren(0'))).
%= X = 40

?- char_type(X, end_of_file).
%= X = end_of_file
%~ choicepoint

?- code_type(X, end_of_file).
%= X = -1
%~ choicepoint

?- code_type(-1, T).
%= T = end_of_file

?- code_type(-1, alpha).
%= false

?- code_type(-1, digit(_)).
%= false

?- char_type(a, end_of_file).
%= false

?- char_type(_, _).
%! instantiation_error

?- char_type(ab, alpha).
%! type_error(character,ab)

?- char_type(a, foo).
%! type_error(char_type,foo)

?- char_type(a, alpha(x)).
%! type_error(char_type,alpha(x))

?- char_type('A', upper(f(x))).
%! type_error(character,f(x))

?- code_type(-2, alpha).
%! type_error(character,-2)

?- code_type(0x110000, alpha).
%! domain_error(character,1114112)

?- upcase_atom('hello world', X).
%= X = 'HELLO WORLD'

?- upcase_atom('straße ᾳ', X).
%= X = 'STRAßE ᾼ'

?- upcase_atom(a, "A").
%= true

?- upcase_atom(_, _).
%! instantiation_error

?- upcase_atom(f(x), _).
%! type_error(atomic,f(x))

?- upcase_atom(a, f(x)).
%! type_error(atom,f(x))

?- downcase_atom('İΣ AΣ', X).
%= X = 'iσ aσ'

?- downcase_atom(12, X).
%= X = '12'

?- downcase_atom('A', b).
%= false

?- downcase_atom([], _).
%! type_error(atom,[])

?- string_upper("aé", X).
%= X = "AÉ"

?- string_upper(a, 'A').
%= true

?- string_upper(_, _).
%! instantiation_error

?- string_lower('AÉ', X).
%= X = "aé"

?- string_lower("A", f(x)).
%! type_error(string,f(x))

?- normalize_space(atom(X), "  a \n\t b\x2003\c ").
%= X = 'a b c'

?- normalize_space(string(X), '').
%= X = ""

?- normalize_space(codes(X, T), " a ").
%= X = [97|T]

?- normalize_space(current_output, " a  b ").
%> "a b"
%= true

?- normalize_space(f(x), a).
%! type_error(output,f(x))

?- normalize_space(atom(_), [a]).
%! type_error(atomic,[a])

?- normalize_space(nowhere, a).
%! existence_error(stream,nowhere)
