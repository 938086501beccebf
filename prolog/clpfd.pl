:- module(clpfd,
          [ op(760, yfx, #<==>), op(750, xfy, #==>), op(750, yfx, #<==), op(740, yfx, #\/),
            op(730, yfx, #\), op(720, yfx, #/\), op(710, fy, #\), op(700, xfx, #>),
            op(700, xfx, #<), op(700, xfx, #>=), op(700, xfx, #=<), op(700, xfx, #=),
            op(700, xfx, #\=), op(700, xfx, in), op(700, xfx, ins), op(700, xfx, in_set),
            op(450, xfx, ..),
            (#=)/2, (#\=)/2, (#<)/2, (#=<)/2, (#>)/2, (#>=)/2, (in)/2, (ins)/2,
            (#\)/1, (#\)/2, (#/\)/2, (#\/)/2, (#==>)/2, (#<==)/2, (#<==>)/2,
            all_different/1, all_distinct/1, automaton/3, automaton/8, chain/2, circuit/1,
            cumulative/1, cumulative/2, disjoint2/1, element/3, global_cardinality/2,
            global_cardinality/3, lex_chain/1, scalar_product/4, serialized/2, sum/3,
            transpose/2, tuples_in/2, zcompare/3,
            indomain/1, label/1, labeling/2,
            fd_degree/2, fd_dom/2, fd_inf/2, fd_set/2, fd_size/2, fd_sup/2, fd_var/1,
            (in_set)/2, empty_fdset/1, empty_interval/2, fdset_add_element/3,
            fdset_complement/2, fdset_del_element/3, fdset_disjoint/2, fdset_eq/2,
            fdset_intersect/2, fdset_intersection/3, fdset_interval/3, fdset_max/2,
            fdset_member/2, fdset_min/2, fdset_parts/4, fdset_singleton/2, fdset_size/2,
            fdset_subset/2, fdset_subtract/3, fdset_to_list/2, fdset_to_range/2, fdset_union/2,
            fdset_union/3, is_fdset/1, list_to_fdset/2, range_to_fdset/2
          ]).

% Constraints over integers. The exports that are not here are in constraints/fd.

:- '$watch_bindings'.

% Search

%!  indomain(?X) is nondet.
%   X is each value of its finite domain, in ascending order.
indomain(X) :- label([X]).

%!  label(+Vars) is nondet.
%   Gives each variable a value, from left to right and from the least value up.
label(Vars) :-
    must_be_finite(Vars),
    search(Vars, strategy(leftmost, up, step, upto_ground), none).

%!  labeling(+Options, +Vars) is nondet.
%   Gives each variable a value. Options choose the next variable (leftmost, ff, ffc, min, max),
%   the order of values (up, down) and the branching (step, enum, bisect). With min(Expr) or
%   max(Expr), the best solutions come first.
%
%       ?- [X,Y] ins 1..3, X #< Y, once(labeling([max(X+Y)], [X,Y])).
%       X = 2, Y = 3.
labeling(Options, Vars) :-
    must_be(list, Options),
    must_be_finite(Vars),
    Strategy = strategy(Selection, Order, Branching, Extent),
    labeling_options(Options, Options, Strategy, Costs),
    ignore(Selection = leftmost),
    ignore(Order = up),
    ignore(Branching = step),
    ignore(Extent = upto_ground),
    optimise(Costs, Strategy, Vars),
    (   Extent = upto_in(Count)
    ->  term_variables(Vars, Free), foldl(times_size, Free, 1, Count)
    ;   true
    ).

times_size(X, Count0, Count) :- fd_size(X, Size), Count is Count0 * Size.

labeling_options([], _, _, []).
labeling_options([Option|Options], All, Strategy, Costs0) :-
    (   var(Option) -> instantiation_error(Option)
    ;   Option = min(Cost) -> Costs0 = [Cost|Costs]
    ;   Option = max(Gain) -> Costs0 = [-Gain|Costs]
    ;   strategy_slot(Option, Strategy, Slot) -> Costs0 = Costs, choose(Slot, Option, All)
    ;   domain_error(labeling_option, Option)
    ),
    labeling_options(Options, All, Strategy, Costs).

strategy_slot(Option, strategy(Selection, Order, Branching, Extent), Slot) :-
    (   memberchk(Option, [leftmost, ff, ffc, min, max, random_variable(_)]) -> Slot = Selection
    ;   memberchk(Option, [up, down, random_value(_)]) -> Slot = Order
    ;   memberchk(Option, [step, enum, bisect]) -> Slot = Branching
    ;   memberchk(Option, [upto_ground, upto_in, upto_in(_)]), Slot = Extent
    ).

choose(Slot, Option, All) :-
    (   var(Slot) -> Slot = Option
    ;   Slot == Option -> domain_error(nonrepeating_labeling_options, All)
    ;   domain_error(consistent_labeling_options, All)
    ).

optimise([], Strategy, Vars) :- search(Vars, Strategy, none).
optimise([Expr|Exprs], Strategy, Vars) :-
    least_cost(Expr, Strategy, Vars, Best),
    (   Expr #= Best, optimise(Exprs, Strategy, Vars)
    ;   Expr #> Best, optimise([Expr|Exprs], Strategy, Vars)
    ).

% Branch and bound: each solution tightens the bound for the rest of the same search.
least_cost(Expr, Strategy, Vars, Best) :-
    Incumbent = incumbent(Cost, none),
    (   Cost #= Expr,
        search(Vars, Strategy, Incumbent),
        must_be(integer, Cost),
        nb_setarg(2, Incumbent, Cost),
        fail
    ;   arg(2, Incumbent, Best),
        integer(Best)
    ).

% Constraints that are made of others

%!  chain(+Vars, +Relation) is semidet.
%   Each variable stands in Relation (#=, #<, #=<, #> or #>=) to the next.
chain(Vars, Relation) :-
    must_be(list, Vars),
    maplist(must_be_fd, Vars),
    must_be(ground, Relation),
    (   memberchk(Relation, [#=, #<, #=<, #>, #>=]) -> true
    ;   domain_error(chain_relation, Relation)
    ),
    (   Vars = [First|Rest] -> foldl(link(Relation), Rest, First, _) ; true ).

link(Relation, Next, Previous, Next) :- post_comparison(Relation, Previous, Next).

must_be_fd(X) :- ( var(X) -> true ; must_be(integer, X) ).

%!  zcompare(?Order, ?X, ?Y) is semidet.
%   Order is <, = or >, as the integer X compares with Y. Any of them may be unknown.
zcompare(Order, X, Y) :-
    (   integer(X), integer(Y) -> compare(Found, X, Y), Order = Found
    ;   nonvar(Order) -> must_be_fd(X), must_be_fd(Y), zcompare_(Order, X, Y)
    ;   freeze(Order, zcompare_(Order, X, Y)), post_order(Order, X, Y)
    ).

zcompare_(<, X, Y) :- X #< Y.
zcompare_(=, X, Y) :- X #= Y.
zcompare_(>, X, Y) :- X #> Y.

%!  global_cardinality(+Vars, +Pairs) is semidet.
%   Each variable is one of the keys, and for each Key-Count, Count of them are Key.
global_cardinality(Vars, Pairs) :- post_cardinality(Vars, Pairs, true).

%!  global_cardinality(+Vars, +Pairs, +Options) is semidet.
%   The same. The option consistency(value) prunes less and runs faster. With cost(Cost, Rows),
%   each variable has a row with a cost for each key, and Cost is the total.
global_cardinality(Vars, Pairs, Options) :-
    must_be(list, Options),
    (   memberchk(consistency(value), Options) -> Matching = false ; Matching = true ),
    post_cardinality(Vars, Pairs, Matching),
    (   memberchk(cost(Cost, Rows), Options)
    ->  must_be(list(list(integer)), Rows),
        pairs_keys(Pairs, Keys),
        maplist(key_cost(Keys), Vars, Rows, Costs),
        sum(Costs, #=, Cost)
    ;   true
    ).

key_cost(Keys, Var, Row, Cost) :-
    transpose([Keys, Row], Table),
    tuples_in([[Var, Cost]], Table).

%!  cumulative(+Tasks) is semidet.
%   As cumulative/2, with a limit of 1.
cumulative(Tasks) :- cumulative(Tasks, []).

%!  cumulative(+Tasks, +Options) is semidet.
%   Each task(Start, Duration, End, Use, Id) uses some of a resource while it runs, and the total
%   never exceeds the limit(Limit) in Options. Starts and durations need finite domains.
cumulative(Tasks, Options) :-
    must_be(list, Tasks),
    must_be(list, Options),
    (   Options = [] -> Limit = 1
    ;   Options = [limit(Limit)] -> must_be(integer, Limit)
    ;   domain_error(cumulative_options_empty_or_limit, Options)
    ),
    maplist(task_times, Tasks),
    post_cumulative(Tasks, Limit).

task_times(task(Start, Duration, End, _, _)) :- Duration #> 0, End #= Start + Duration.

%!  disjoint2(+Rectangles) is semidet.
%   No two rectangles overlap. Each is a term, of any name, with the arguments X, Width, Y, Height.
disjoint2(Rectangles) :-
    must_be(list, Rectangles),
    pairwise_apart(Rectangles).

pairwise_apart([]).
pairwise_apart([Rectangle|Others]) :- maplist(apart(Rectangle), Others), pairwise_apart(Others).

apart(A, B) :-
    A =.. [_, AX, AW, AY, AH],
    B =.. [_, BX, BW, BY, BH],
    AX + AW #=< BX #\/ BX + BW #=< AX #\/ AY + AH #=< BY #\/ BY + BH #=< AY.

%!  automaton(+Vars, +Nodes, +Arcs) is semidet.
%   The variables spell a path along arc(From, Integer, To) from a source(Node) to a sink(Node).
automaton(Vars, Nodes, Arcs) :- automaton(Vars, _, Vars, Nodes, Arcs, [], [], _).

%!  automaton(+Sequence, ?Template, +Vars, +Nodes, +Arcs, +Counters, +Initials, ?Finals) is semidet.
%   The same, with counters that go from Initials to Finals. An arc(From, Integer, To, Exprs) sets
%   them to Exprs, in which Counters are their values so far and Template is Sequence's element.
automaton(Sequence, Template, Vars, Nodes, Arcs0, Counters, Initials, Finals) :-
    maplist(must_be(list), [Vars, Nodes, Arcs0, Counters, Initials]),
    (   var(Sequence) -> Sequence = Vars ; must_be(list, Sequence) ),
    maplist(full_arc(Counters), Arcs0, Arcs),
    findall(Node, node_of(Nodes, Arcs, Node), Named),
    sort(Named, States),
    findall([F, Label, T, N],
            ( nth1(N, Arcs, arc(From, Label, To, _)), nth1(F, States, From), nth1(T, States, To) ),
            Table),
    maplist(arg(4), Arcs, Updates),
    state_among(source, Nodes, States, First),
    foldl(transition(Table, step(Template, Counters, Updates)), Sequence, Vars,
          First-Initials, Last-Finals),
    state_among(sink, Nodes, States, Last).

full_arc(Counters, Arc, Full) :-
    (   Arc = arc(From, Label, To) -> Full = arc(From, Label, To, Counters)
    ;   Arc = arc(_, _, _, _), Full = Arc
    ).

node_of(Nodes, _, Node) :- member(Marked, Nodes), arg(1, Marked, Node).
node_of(_, Arcs, Node) :- member(arc(From, _, To, _), Arcs), ( Node = From ; Node = To ).

state_among(Role, Nodes, States, State) :-
    findall([N], ( nth1(N, States, Node), Marked =.. [Role, Node], memberchk(Marked, Nodes) ), Rows),
    tuples_in([[State]], Rows).

transition(Table, Step, Element, Label, From-Values0, To-Values) :-
    tuples_in([[From, Label, To, Arc]], Table),
    (   Values0 == [] -> Values = []
    ;   copy_term(Step, step(Element, Values0, Updates)),
        transpose(Updates, ByCounter),
        maplist(next_count(Arc), ByCounter, Values)
    ).

next_count(Arc, Exprs, Value) :- maplist(#=, Values, Exprs), element(Arc, Values, Value).

%!  transpose(+Rows, ?Columns) is semidet.
%   Columns are the columns of a list of lists of one length.
transpose(Rows, Columns) :-
    must_be(list(list), Rows),
    (   Rows = [First|_]
    ->  maplist(same_length(First), Rows),
        foldl(next_column, First, Found, Rows, _),
        Columns = Found
    ;   Columns = []
    ).

next_column(_, Column, Rows, Rests) :- maplist(first_and_rest, Rows, Column, Rests).

first_and_rest([First|Rest], First, Rest).

% FD sets

%!  in_set(?X, +Set) is semidet.
%   X is in the FD set.
X in_set Set :- fdset_to_range(Set, Domain), X in Domain.

%!  is_fdset(@Term) is semidet.
%   Term is an FD set.
is_fdset(Term) :- ground(Term), fdset_intervals(Term, _).

%!  empty_fdset(?Set) is semidet.
%   Set has no elements.
empty_fdset(empty).

%!  empty_interval(+Min, +Max) is semidet.
%   No integer lies from Min to Max.
empty_interval(Min, Max) :-
    (   ( Min == sup ; Max == inf ) -> true ; range_to_fdset(Min..Max, empty) ).

%!  fdset_interval(?Set, ?Min, ?Max) is semidet.
%   Set is all the integers from Min to Max, and not empty.
fdset_interval(Set, Min, Max) :- fdset_parts(Set, Min, Max, empty).

%!  fdset_singleton(?Set, ?X) is semidet.
%   X is the only element of Set.
fdset_singleton(Set, X) :- ( nonvar(Set) ; integer(X) ), !, fdset_interval(Set, X, X).

%!  fdset_parts(?Set, ?Min, ?Max, ?Rest) is semidet.
%   Min..Max is the lowest interval of Set, and Rest is the set of its other elements.
fdset_parts(Set, Min, Max, Rest) :-
    (   var(Set)
    ->  \+ empty_interval(Min, Max),
        fdset_intervals(Rest, Others),
        intervals_fdset([Min-Max|Others], Set),
        fdset_intervals(Set, [Min-Max|Others])
    ;   fdset_intervals(Set, [Min-Max|Others]),
        intervals_fdset(Others, Rest)
    ).

intervals_fdset(Intervals, Set) :-
    foldl(add_interval, Intervals, 1..0, Domain),
    range_to_fdset(Domain, Set).

add_interval(Min-Max, Domain, Domain \/ Min..Max).

%!  fdset_min(+Set, -Min) is semidet.
%   Min is the least element, or inf.
fdset_min(Set, Min) :- fdset_intervals(Set, [Min-_|_]).

%!  fdset_max(+Set, -Max) is semidet.
%   Max is the greatest element, or sup.
fdset_max(Set, Max) :- fdset_intervals(Set, Intervals), last(Intervals, _-Max).

%!  fdset_size(+Set, -Size) is semidet.
%   Size is the number of elements, or sup.
fdset_size(Set, Size) :- ( Set == empty -> Size = 0 ; X in_set Set, fd_size(X, Size) ).

%!  fdset_member(?X, +Set) is nondet.
%   X is an element of Set.
fdset_member(X, Set) :- X in_set Set, indomain(X).

%!  list_to_fdset(+Integers, -Set) is det.
%   Set has these elements.
list_to_fdset(Integers, Set) :-
    pairs_keys_values(Intervals, Integers, Integers),
    intervals_fdset(Intervals, Set).

%!  fdset_to_list(+Set, -Integers) is semidet.
%   Integers are the elements of a finite set, in ascending order.
fdset_to_list(Set, Integers) :-
    fdset_size(Set, Size),
    integer(Size),
    findall(X, fdset_member(X, Set), Integers).

%!  fdset_complement(+Set, -Complement) is det.
%   Complement has the integers that Set lacks.
fdset_complement(Set, Complement) :- fdset_to_range(Set, A), range_to_fdset(\ A, Complement).

%!  fdset_union(+Sets, -Union) is det.
%   Union has the elements of all the sets.
fdset_union(Sets, Union) :- foldl(fdset_union, Sets, empty, Union).

%!  fdset_union(+Set1, +Set2, -Union) is det.
%   Union has the elements of both sets.
fdset_union(Set1, Set2, Union) :-
    fdset_to_range(Set1, A), fdset_to_range(Set2, B), range_to_fdset(A \/ B, Union).

%!  fdset_subtract(+Set1, +Set2, -Difference) is det.
%   Difference has the elements of Set1 that Set2 lacks.
fdset_subtract(Set1, Set2, Difference) :-
    fdset_to_range(Set1, A), fdset_to_range(Set2, B), range_to_fdset(\ (\ A \/ B), Difference).

%!  fdset_intersection(+Set1, +Set2, -Common) is det.
%   Common has the elements that are in both sets.
fdset_intersection(Set1, Set2, Common) :-
    fdset_complement(Set2, Others), fdset_subtract(Set1, Others, Common).

%!  fdset_add_element(+Set0, +X, -Set) is det.
%   Set is Set0 with X.
fdset_add_element(Set0, X, Set) :- fdset_singleton(One, X), fdset_union(Set0, One, Set).

%!  fdset_del_element(+Set0, +X, -Set) is det.
%   Set is Set0 without X.
fdset_del_element(Set0, X, Set) :- fdset_singleton(One, X), fdset_subtract(Set0, One, Set).

%!  fdset_disjoint(+Set1, +Set2) is semidet.
%   The sets share no element.
fdset_disjoint(Set1, Set2) :- fdset_intersection(Set1, Set2, empty).

%!  fdset_intersect(+Set1, +Set2) is semidet.
%   The sets share an element.
fdset_intersect(Set1, Set2) :- fdset_intersection(Set1, Set2, Common), Common \== empty.

%!  fdset_subset(+Set1, +Set2) is semidet.
%   Every element of Set1 is in Set2.
fdset_subset(Set1, Set2) :- fdset_subtract(Set1, Set2, empty).

%!  fdset_eq(+Set1, +Set2) is semidet.
%   The sets have the same elements.
fdset_eq(Set1, Set2) :- fdset_intervals(Set1, Intervals), fdset_intervals(Set2, Intervals).
