:- use_module(library(main)).

?- argv_options([a, '--name=v', '--n=1', '--flag', '--no-x', '-ab', b], P, O).
%= P = [a,'-ab',b], O = [name(v),n(1),flag(true),x(false)]
?- argv_options(['--a-b=1.5', '--no_c', '--', '--d', e], P, O).
%= P = ['--d',e], O = [a_b(1.5),no_c(true)]
?- argv_options(['-', '-1', '-a=b', '--e=', '--f=a=b', '--no-g=1', '-n5'], P, O).
%= P = [-,'-1','-a=b','-n5'], O = [e(''),f('a=b'),no_g(1)]
?- argv_options([], P, O, []).
%= P = [], O = []
?- argv_options(['--k=f(x)', '--no', '--nox'], P, O).
%= P = [], O = [k('f(x)'),no(true),nox(true)]
?- cli_parse_debug_options([debug(t), a(1)], O), debugging(t).
%= O = [a(1)]
?- cli_debug_opt_type(F, N, T).
%= F = debug, N = debug, T = string
%= F = spy, N = spy, T = string
%= F = gspy, N = gspy, T = string
%= F = interactive, N = interactive, T = boolean
?- cli_debug_opt_meta(N, M).
%= N = debug, M = 'TOPICS'
%= N = spy, M = 'PREDICATES'
%= N = gspy, M = 'PREDICATES'
?- cli_debug_opt_help(N, _).
%= N = debug
%= N = spy
%= N = gspy
%= N = interactive

typed:opt_type(v, verbose, boolean).
typed:opt_type(verbose, verbose, boolean).
typed:opt_type(q, quiet, boolean(false)).
typed:opt_type(n, count, nonneg).
typed:opt_type(count, count, nonneg).
typed:opt_type(max_size, max_size, natural).
typed:opt_type(i, i, integer).
typed:opt_type(f, f, float).
typed:opt_type(x, x, number).
typed:opt_type(name, name, atom).
typed:opt_type(s, s, string).
typed:opt_type(t, t, term).
typed:opt_type(mode, mode, oneof([a,b])).
typed:opt_type(range, range, between(1, 3)).
typed:opt_type(file, file, file).
typed:opt_type(in, in, file(read)).
typed:opt_type(either, either, integer|atom).
typed:opt_help(verbose, "Say more").
typed:opt_help(help(usage), " [options] file").
typed:opt_meta(count, 'N').

parse(Argv, P, O) :- argv_options(typed:Argv, P, O, [on_error(error)]).

?- argv_options(typed:['-v', a, '--count=3', b], P, O).
%= P = [a,b], O = [verbose(true),count(3)]
?- parse(['-vn', '3', '-n4', '--count', '5'], P, O).
%= P = [], O = [verbose(true),count(3),count(4),count(5)]
?- parse(['--no-verbose', '--verbose=false', '--verbose=on', '--noverbose', '-q'], P, O).
%= P = [], O = [verbose(false),verbose(false),verbose(true),verbose(false),quiet(false)]
?- parse(['--max-size=1', '--max_size=2', '-i', '-3', '-f', '2', '-x1.5'], P, O).
%= P = [], O = [max_size(1),max_size(2),i(-3),f(2.0),x(1.5)]
?- parse(['--name=1', '-s', a, '-t', 'f(X)', '--mode=a', '--range=2', '--file=a/b'], P, O).
%= P = [], O = [name('1'),s("a"),t(f(_A)),mode(a),range(2),file('a/b')]
?- parse(['--either=1', '--either=a', '--', '-v'], P, O).
%= P = ['-v'], O = [either(1),either(a)]
?- parse(['-', '--v'], P, O).
%= P = [-], O = [verbose(true)]
?- argv_options(typed:[a, '-v'], P, O, [options_after_arguments(false)]).
%= P = [a,'-v'], O = []
?- parse(['--what'], P, O).
%! opt_error(unknown_option(typed:what))
?- parse(['--what=1'], P, O).
%! opt_error(unknown_option(typed:what))
?- parse(['-w'], P, O).
%! opt_error(unknown_option(typed:w))
?- parse(['-n'], P, O).
%! opt_error(missing_value(n,nonneg))
?- parse(['--count'], P, O).
%! opt_error(missing_value(count,nonneg))
?- parse(['--count=a'], P, O).
%! opt_error(value_type('count=a',nonneg,a))
?- parse(['--count=-1'], P, O).
%! opt_error(value_type('count=-1',nonneg,'-1'))
?- parse(['--max-size=0'], P, O).
%! opt_error(value_type('max-size=0',natural,'0'))
?- parse(['--mode=c'], P, O).
%! opt_error(value_type('mode=c',oneof([a,b]),c))
?- parse(['--range=4'], P, O).
%! opt_error(value_type('range=4',between(1,3),'4'))
?- parse(['--verbose=what'], P, O).
%! opt_error(value_type('verbose=what',boolean,what))
?- parse(['--in=missing'], P, O).
%! opt_error(access_file(missing,read))
?- argv_options(typed:['--what', '-w'], P, O, [unknown_option(pass)]).
%! opt_error(unknown_option(typed:what))

main(Argv) :- print(Argv).

?- set_prolog_flag(argv, [a, b]), main.
%> "[a,b]"
%= true
