% Terms and text.

?- format("plain").
%> "plain"
%= true

?- format("a~nb").
%> "a\nb"
%= true

?- format([a, b], []).
%> "ab"
%= true

?- format("~w and ~w", [f('A', "s", [1, 2]), 1+2]).
%> "f(A,s,[1,2]) and 1+2"
%= true

?- format("~w", alone).
%> "alone"
%= true

?- format("~w", [[a, b]]).
%> "[a,b]"
%= true

?- format("~w", a:b).
%> "b"
%= true

?- format("~w", [a:b]).
%> "a:b"
%= true

?- format("~q ~p ~w", ['A b'+"s", '$VAR'(1)+'A', '$VAR'(1)]).
%> "'A b'+\"s\" B+'A' B"
%= true

?- format("~k", [['A', _B, _B, '$VAR'(1), 1+2]]).
%> "['A',A,A,'$VAR'(1),+(1,2)]"
%= true

?- format("~W", ['A'+b, [quoted(true), ignore_ops(true)]]).
%> "+('A',b)"
%= true

?- format("~a ~a ~a ~a", [abc, 1, "s", 1.5]).
%> "abc 1 s 1.5"
%= true

?- format("~s ~s ~s ~s ~2s", [`ab`, "cd", [e, f], [], "abcd"]).
%> "ab cd ef  ab"
%= true

?- format("~c~3c~*c~0c", [65, 66, 2, 67, 68]).
%> "ABBBCC"
%= true

?- format("~i~w~~~2n~Nx~N~0n", [a, b]).
%> "b~\n\nx\n"
%= true

?- format("a~@b", [write(x)]).
%> "axb"
%= true

?- format("a~@b", [fail]).
%> "a"
%= false

?- format("a~@b", [throw(x)]).
%> "a"
%! throw(x)

?- format("~@~w", [X = 1, a]).
%> "a"
%= true

?- format("~@", [1]).
%! type_error(callable,1)

% Numbers.

?- format("~d ~d ~d", [1, -20, 1+2]).
%> "1 -20 3"
%= true

?- format("~D ~2d ~2D ~2d ~0d ~D ~3d ~3D", [1234567, 1234, 123456789, -5, 7, -123, 0, 12]).
%> "1,234,567 12.34 1,234,567.89 -0.05 7 -123 0.000 0.012"
%= true

?- format("~:d ~2:d ~2:f", [1234567, 1234567, 12345.678]).
%> "1234567 12345.67 12345.68"
%= true

?- format("~I ~2I ~I", [1000000, 12345, -100]).
%> "1_000_000 1_23_45 -100"
%= true

?- format("~f ~2f ~0f ~0f ~0f ~20f ~2f", [1, 2.005, 0.5, 1.5, 2.5, 0.1, -0.001]).
%> "1.000000 2.00 0 2 2 0.10000000000000000555 -0.00"
%= true

?- format("~2f ~0f ~2f ~0f ~0f ~1f ~0f", [1r3, 7, 1+2, 1r2, 5r2, -1r100, -1r2]).
%> "0.33 7 3.00 1 3 -0.0 -1"
%= true

?- format("~2f ~2f ~e ~g ~2f", [inf, nan, inf, inf, -inf]).
%> "inf nan inf inf -inf"
%= true

?- format("~2f ~e ~g ~2f", [10**23, 10**23, 10**23, 1.0e30]).
%> "100000000000000000000000.00 1.000000e+23 1e+23 1000000000000000019884624838656.00"
%= true

?- format("~e ~3e ~0e ~g ~3g ~e ~g ~e ~g", [1.5, 1234.5678, 15.0, 0.1, 1234.5, 1, 1, 1r3, 1r3]).
%> "1.500000e+00 1.235e+03 2e+01 0.1 1.23e+03 1.000000e+00 1 3.333333e-01 0.333333"
%= true

?- format("~G ~E ~3e", [1.5, 1.5, 10**400]).
%> "1.5 1.500000E+00 1.000e+400"
%= true

?- format("~8r ~16r ~16R ~2r ~r ~36r ~3r", [8, 255, 255, -5, 8, 1295, 0]).
%> "10 ff FF -101 10 zz 0"
%= true

?- format(atom(_A), "~D", [10**5000]), atom_length(_A, N).
%= N = 6667

% Columns.

?- format("~na~t~10|b~t~10+c~+d~n").
%> "\na         b         c       d\n"
%= true

?- format("~n~t~w~10|~t~w~t~11+~`-t~30|~n", [a, b]).
%> "\n         a     b     ---------\n"
%= true

?- format("~n~ta~tb~t~10|~n~ta~t~ta~t~13|~n").
%> "\n  a   b   \n   a     a   \n"
%= true

?- format("~nabcdefghijkl~5|x~5+y~n").
%> "\nabcdefghijklx    y\n"
%= true

?- format("~nabc~|x~5+y~n").
%> "\nabcx    y\n"
%= true

?- format("~nab~5|c~n~tx~5+y~n").
%> "\nab   c\n         xy\n"
%= true

?- format("~n~w~tx~8|y~n", ['a\nb']).
%> "\na\nb      xy\n"
%= true

?- format("~na~tb~nc~8|y~n").
%> "\na       b\ncy\n"
%= true

?- format("~n~*t~*|x~42t~3+~t", [0'., 5]).
%> "\n.....x**"
%= true

?- format("~na\tb~12|c").
%> "\na\tb    c"
%= true

?- nl, write(abc), format("~tx~5+y~n").
%> "\nabc xy\n"
%= true

?- nl, write(abc), format("~tx~6|y~n").
%> "\nabc  xy\n"
%= true

?- nl, write(abc), format("~Nx").
%> "\nabc\nx"
%= true

?- format("~na~@b~10|c", [write(x)]).
%> "\naxb       c"
%= true

?- nl, write(abc), format(atom(A), "~Nx~t~5|", []).
%> "\nabc"
%= A = 'x    '

?- forall(between(4, 8, N), format("~n~`at~`bt~`ct~`dt~*|", [N])).
%> "\nabcd\nabccd\nabccdd\naabccdd\naabbccdd"
%= true

% Sinks.

?- format(atom(A), "~w", [1]), format(string(S), "x", []).
%= A = '1', S = "x"

?- format(codes(A), "x", []), format(codes(B, T), "x", []).
%= A = [120], B = [120|T]

?- format(chars(A), "x", []), format(chars(B, T), "x", []).
%= A = [x], B = [x|T]

?- format(atom(y), "x", []).
%= false

?- format(user_output, "~w", [x]).
%> "x"
%= true

?- format(foo(_), "x", []).
%! type_error(output,foo(_A))

?- format(foo, "x", []).
%! existence_error(stream,foo)

?- format(_, "x", []).
%! instantiation_error

?- format(user_input, "x", []).
%! permission_error(output,stream,user_input)

% Faults. What comes before one is still written.

?- format("~w ~w", [a]).
%> "a "
%! format('not enough arguments')

?- format("abc~w", [a, b]).
%> "abca"
%! format('too many arguments')

?- format("abc~z", [a]).
%> "abc"
%! existence_error(format_character,z)

?- format("abc~", [a]).
%> "abc"
%! existence_error(format_character,'\u0000')

?- format("abc~2", []).
%> "abc"
%! existence_error(format_character,'2')

?- format(_, []).
%! instantiation_error

?- format(f(x), []).
%! type_error(text,f(x))

?- format(12, []).
%! type_error(text,12)

?- format("~a", [f(x)]).
%! format_argument_type(a,f(x))

?- format("~a", [[]]).
%! format_argument_type(a,[])

?- format("~d", [1.0]).
%! format_argument_type(d,1.0)

?- format("~d", [a]).
%! type_error(evaluable,a/0)

?- format("~d", [_]).
%! instantiation_error

?- format("~f", [a]).
%! type_error(evaluable,a/0)

?- format("~1r", [8]).
%! domain_error(radix,1)

?- format("~37r", [8]).
%! domain_error(radix,37)

?- format("~8r", [1.0]).
%! format_argument_type(r,1.0)

?- format("~c", [a]).
%! format_argument_type(c,a)

?- format("~c", [-1]).
%! format_argument_type(c,-1)

?- format("~*c", [a, 65]).
%! format('no or negative integer for `*\' argument')

?- format("~*c", [-1, 65]).
%! format('no or negative integer for `*\' argument')

?- format("~*c", []).
%! format('not enough arguments')

?- format("~s", [1]).
%! format_argument_type(s,1)

?- format("~W", [a]).
%! format('not enough arguments')

% The Edinburgh formatter.

?- writef("a\\nb\\l\\t\\65\\%\\\\").
%> "a\nb\n\tA%\\"
%= true

?- writef("%w %d %p %q %s", ['A', 'B', 'C c', 'D', `hi`]).
%> "A 'B' 'C c' 'D' hi"
%= true

?- writef("%5l|%5r|%6c|%10L|%10R|%10C|", [x, y, z, a, b, c]).
%> "x    |    y|   z  |a         |         b|     c    |"
%= true

?- writef("%n%r \\q", [65, ab, 3]).
%> "Aababab \\q"
%= true

?- writef("%w %w %3L|", [a]).
%> "a %w %3L|"
%= true

?- swritef(S, "%w-%w", [a, b]), swritef(T, "plain").
%= S = "a-b", T = "plain"
