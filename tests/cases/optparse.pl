:- use_module(library(optparse)).

spec([ [opt(count), type(integer), default(1), shortflags([n]), longflags([count, num]), help('How many')],
       [opt(verbose), type(boolean), default(false), shortflags([v]), longflags([verbose]), help(['Say more', 'and more'])],
       [opt(out), type(atom), meta('FILE'), shortflags([o]), longflags(['out-file']), help('Where to write')],
       [opt(rate), type(float), default(0.5), longflags([rate])],
       [opt(goal), longflags([goal]), default(true)],
       [opt(fixed), default(here)]
     ]).

parsed(Arguments, Options, Rest) :- spec(Spec), opt_parse(Spec, Arguments, Options, Rest).
parsed(Arguments, Options, Rest, How) :- spec(Spec), opt_parse(Spec, Arguments, Options, Rest, How).

?- parsed([], O, R).
%= O = [count(1),verbose(false),out(_A),rate(0.5),goal(true),fixed(here)], R = []
?- parsed(['-n', '3', a, '-v', '--out-file=x.txt', b], O, R).
%= O = [rate(0.5),goal(true),fixed(here),count(3),verbose(true),out('x.txt')], R = [a,b]
?- parsed(['-n3', '--rate', '2', '--goal', 'f(x)', '--no-verbose'], O, R).
%> "\nERROR: flag 'rate': expected atom parsable as float, found '2' \n"
%! type_error(flag_value,float)
?- parsed(['-v', file], O, R).
%= O = [count(1),out(_A),rate(0.5),goal(true),fixed(here),verbose(true)], R = [file]
?- parsed(['-v', false, '-n', '-2', '--num=4'], O, R).
%= O = [out(_A),rate(0.5),goal(true),fixed(here),verbose(false),count(4)], R = []
?- parsed(['-n', '1', '-n', '2'], O, R, [duplicated_flags(keepall)]).
%= O = [verbose(false),out(_A),rate(0.5),goal(true),fixed(here),count(1),count(2)], R = []
?- parsed(['-n', '1', '-n', '2'], O, R, [duplicated_flags(keepfirst), output_functor(o)]).
%= O = [o(verbose,false),o(out,_A),o(rate,0.5),o(goal,true),o(fixed,here),o(count,1)], R = []
?- parsed(['-x'], O, R).
%! existence_error(commandline_option,x)
?- parsed(['--what=1'], O, R, []).
%! existence_error(commandline_option,what)
?- parsed(['-n', x], O, R).
%> "\nERROR: flag 'n': expected atom parsable as integer, found 'x' \n"
%! syntax_error
?- parsed(['-n'], O, R).
%> "\nERROR: flag 'n': expected atom parsable as integer, found '' \n"
%! syntax_error
?- parsed(['-o'], O, R).
%= O = [count(1),verbose(false),rate(0.5),goal(true),fixed(here),out('')], R = []
?- parsed(['-n=3'], O, R).
%! syntax_error
?- parsed(['-', '--', '-5'], O, R).
%= O = [count(1),verbose(false),out(_A),rate(0.5),goal(true),fixed(here)], R = [-,--,'-5']
?- opt_parse([[type(atom)]], [], O, R).
%! domain_error(unique_atom,[type(atom)])
?- opt_parse(_, [], O, R, []).
%! instantiation_error
?- spec(_S), opt_help(_S, _H), write(_H).
%> "--count,\n--num       -n  integer=1      How many\n--verbose   -v  boolean=false  Say more\n                                 and more\n--out-file  -o  FILE:atom=_    Where to write\n--rate          float=0.5      \n--goal          term=true      \n"
%= true
?- opt_help(_, _).
%! instantiation_error
?- set_prolog_flag(argv, [prog, '-v', '-n', '2', x]), spec(_S), opt_arguments(_S, O, R).
%= O = [out(_A),rate(0.5),goal(true),fixed(here),verbose(true),count(2)], R = [prog,x]
?- opt_arguments(_, _, _).
%! instantiation_error
