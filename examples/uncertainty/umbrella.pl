% A decision network: take the umbrella or not, having heard the forecast.
:- use_module(library(uncertainty)).

chance_node(weather, [dry, rain], [], [0.7, 0.3]).
chance_node(forecast, [sunny, cloudy, rainy], [weather],
            [ [dry]  - [0.7,  0.2,  0.1],
              [rain] - [0.15, 0.25, 0.6]
            ]).

decision_node(umbrella, [take, leave], [forecast]).

utility_node(comfort, [weather, umbrella],
             [ [dry, take] - 20, [dry, leave] - 100, [rain, take] - 70, [rain, leave] - 0 ]).
