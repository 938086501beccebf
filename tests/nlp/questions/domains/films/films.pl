film(alien). film(blade_runner). film(the_godfather). film(jaws). film(heat). film(lost_in_translation). film('E.T.').
directed(ridley_scott, alien). directed(ridley_scott, blade_runner). directed(francis_coppola, the_godfather).
directed(steven_spielberg, jaws). directed(steven_spielberg, 'E.T.'). directed(michael_mann, heat). directed(sofia_coppola, lost_in_translation).
acted_in(sigourney_weaver, alien). acted_in(harrison_ford, blade_runner). acted_in(al_pacino, the_godfather). acted_in(al_pacino, heat).
acted_in(robert_de_niro, heat). acted_in(bill_murray, lost_in_translation). acted_in(sofia_coppola, the_godfather). acted_in(roy_scheider, jaws).
released(alien, 1979). released(blade_runner, 1982). released(the_godfather, 1972). released(jaws, 1975). released(heat, 1995). released(lost_in_translation, 2003). released('E.T.', 1982).
genre(alien, horror). genre(alien, science_fiction). genre(blade_runner, science_fiction). genre(the_godfather, crime). genre(jaws, thriller). genre(heat, crime). genre(lost_in_translation, comedy). genre('E.T.', science_fiction).
rating(alien, 8.5). rating(blade_runner, 8.1). rating(the_godfather, 9.2). rating(jaws, 8.1). rating(heat, 8.3). rating(lost_in_translation, 7.7). rating('E.T.', 7.9).
runtime(alien, 117). runtime(blade_runner, 117). runtime(the_godfather, 175). runtime(jaws, 124). runtime(heat, 170). runtime(lost_in_translation, 102). runtime('E.T.', 115).
won(the_godfather, oscar). won(jaws, oscar). won(lost_in_translation, bafta). won(lost_in_translation, oscar).
