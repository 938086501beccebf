?- maplist(porter_stem, [caresses, ponies, ties, cats, feed, agreed, plastered, motoring, sing, conflated, troubled, sized, hopping, falling, hissing, failing, filing, happy, sky, is, 'Running'], L).
%= L = [caress,poni,ti,cat,feed,agre,plaster,motor,sing,conflat,troubl,size,hop,fall,hiss,fail,file,happi,sky,is,run]
?- maplist(porter_stem, [relational, conditional, rational, valenci, digitizer, conformabli, radicalli, vietnamization, operator, feudalism, decisiveness, sensibiliti, archaeology, triplicate, formative, electrical, hopeful, goodness], L).
%= L = [relat,condit,ration,valenc,digit,conform,radic,vietnam,oper,feudal,decis,sensibl,archaeolog,triplic,form,electr,hope,good]
?- maplist(porter_stem, [revival, allowance, airliner, adjustable, replacement, dependent, adoption, homologou, communism, activate, effective, bowdlerize, probate, rate, cease, controll, roll, generalizations, 'cafés', 42, yyyy], L).
%= L = [reviv,allow,airlin,adjust,replac,depend,adopt,homolog,commun,activ,effect,bowdler,probat,rate,ceas,control,roll,gener,cafe,'42',yyyi]
?- unaccent_atom('Éléphant ß ñ æ ø', A).
%= A = 'Elephant ss n ae ø'
?- atom_to_stem_list('The cats, 2 running!', L).
%= L = [the,cat,2,run]
?- porter_stem(_, _).
%! instantiation_error
?- unaccent_atom(_, _).
%! instantiation_error
?- atom_to_stem_list(_, _).
%= false
?- print_message_lines(user_output, '> ', [a, nl]), print_message_lines(user_output, '> ', [b, nl, nl]).
%> "> a\n> b\n> \n"
%= true
