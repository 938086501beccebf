% Dempster-Shafer evidence: each witness narrows the suspects, and may be mistaken.
:- use_module(library(uncertainty)).

testimony(porter, [[butler, cook]-0.8, [butler, cook, gardener]-0.2]).
testimony(maid, [[gardener]-0.5, [butler, cook, gardener]-0.5]).

suspicion(Suspects, Belief, Plausibility) :-
    findall(Masses, testimony(_, Masses), Sources),
    combine_masses(Sources, Combined, _Conflict),
    mass_belief(Combined, Suspects, Belief),
    mass_plausibility(Combined, Suspects, Plausibility).
