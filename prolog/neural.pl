:- module(neural,
          [ neural_train/4, neural_train/5, neural_predict/3, neural_distribution/3,
            neural_predicate/2, neural_predicate/3, neural_save/2, neural_load/2
          ]).

% Networks that are trained on a goal's answers, and called from rules. They are in pylog/neural.

:- use_module(library(uncertainty), []).

:- meta_predicate
    neural_train(?, ?, 0, -),
    neural_train(?, ?, 0, -, +),
    neural_predicate(:, +),
    neural_predicate(:, +, 2).

%!  neural_train(?Inputs, ?Target, :Goal, -Model) is det.
%   Model is a network that gives Target from the list Inputs, trained on each answer of Goal.
%
%       ?- neural_train([X], C, member(X-C, [1-low, 9-high]), M), neural_predict(M, [8], Class).
neural_train(Inputs, Target, Goal, Model) :-
    neural_train(Inputs, Target, Goal, Model, []).

%!  neural_train(?Inputs, ?Target, :Goal, -Model, +Options) is det.
%   As neural_train/4, with settings such as model(regressor), hidden([8]) and seed(1).
neural_train(Inputs, Target, Goal, Model, Options) :-
    must_be(list, Options),
    findall(Inputs-Target, Goal, Examples),
    fit_model(Examples, Options, Model).

%!  neural_predicate(:Name, +Model) is det.
%   Defines Name(Inputs, Class, Probability), which gives the likeliest class first, and
%   Name(Inputs, Class), which is one exclusive choice for probabilistic rules.
neural_predicate(Name, Model) :-
    neural_predicate(Name, Model, =).

%!  neural_predicate(:Name, +Model, :Features) is det.
%   As neural_predicate/2, where call(Features, Thing, Inputs) finds the inputs for a thing.
neural_predicate(Module:Name, Model, Features) :-
    must_be(atom, Name),
    must_give_probabilities(Model),
    Classify = ( call(Features, Thing, Inputs), neural:neural_distribution(Model, Inputs, Pairs) ),
    Ranked =.. [Name, Thing, Class, Probability],
    Chosen =.. [Name, Thing, Class],
    Key = model(Module:Name, Thing),
    must_be_replaceable(Module:Ranked),
    must_be_replaceable(Module:Chosen),
    retractall(Module:Ranked),
    retractall(Module:Chosen),
    assertz(Module:(Ranked :- Classify, lists:member(Class-Probability, Pairs))),
    assertz(Module:(Chosen :- Classify, uncertainty:one_of(Key, Pairs, Class))).

% A model may replace another model, but not the user's own clauses, such as its training data.
must_be_replaceable(Module:Head) :-
    functor(Head, Name, Arity),
    (   current_predicate(Module:Name/Arity),
        clause(Module:Head, Body),
        \+ ( sub_term(Goal, Body), subsumes_term(neural_distribution(_, _, _), Goal) )
    ->  permission_error(modify, procedure, Name/Arity)
    ;   true
    ).
