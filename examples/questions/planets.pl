% The planets and their larger moons. lexicon.pl has the words for them.
%
%   pylog ask --kb examples/questions/planets.pl --lexicon examples/questions/lexicon.pl \
%       "Which planet has the most moons?"

% planet(Name, Kind, Radius in km, Distance from the Sun in millions of km)
planet(mercury, rock, 2440, 58).
planet(venus, rock, 6052, 108).
planet(earth, rock, 6371, 150).
planet(mars, rock, 3390, 228).
planet(jupiter, gas, 69911, 778).
planet(saturn, gas, 58232, 1434).
planet(uranus, ice, 25362, 2871).
planet(neptune, ice, 24622, 4495).

% satellite(Name, Planet, Radius in km, Discoverer)
satellite(phobos, mars, 11, hall).
satellite(deimos, mars, 6, hall).
satellite(io, jupiter, 1822, galileo).
satellite(europa, jupiter, 1561, galileo).
satellite(ganymede, jupiter, 2634, galileo).
satellite(callisto, jupiter, 2410, galileo).
satellite(titan, saturn, 2575, huygens).
satellite(rhea, saturn, 764, cassini).
satellite(enceladus, saturn, 252, herschel).
satellite(titania, uranus, 788, herschel).
satellite(oberon, uranus, 761, herschel).
satellite(triton, neptune, 1353, lassell).
satellite(luna, earth, 1737, none).
