?- re_match("^a.c$", abc), re_match("^A"/i, "abc"), re_match("^A", abc, [caseless(true)]), \+ re_match("^b", abc).
%= true
?- re_match("b", abc, [anchored(true)]).
%= false
?- re_match("^[[:alpha:]]+\\d\\z", "ab1"), re_match("(?<x>a)\\k<x>", aa), re_match("a b"/x, ab), re_match("a.b"/s, "a\nb"), re_match("^b"/m, "a\nb").
%= true
?- re_match("^\\w+$", "é").
%= false
?- re_replace("a+", "-", "baanaa", S).
%= S = "b-naa"
?- re_replace("a+"/g, "-", baanaa, S).
%= S = "b-n-"
?- re_replace("a+"/ga, "-", baanaa, S).
%= S = 'b-n-'
?- re_replace("(\\w+) (\\w+)", "$2 ${1} \\1 $0 $$", "ab cd", S).
%= S = "cd ab ab ab cd $"
?- re_replace("(?<y>\\d+)"/g, "<$y>", "a1b22", S, []).
%= S = "a<1>b<22>"
?- re_split("[0-9]+", "a1b22", L).
%= L = ["a","1","b","22",""]
?- re_split("[0-9]+"/n, "a1b22c", L).
%= L = [a,1,b,22,c]
?- re_split(","/a, "a,b", L, []).
%= L = [a,',',b]
?- re_split("x", "", L).
%= L = [""]
?- re_compile("a+", _R, []), re_match(_R, "baa"), \+ re_match(_R, b).
%= true
?- re_match("(", a).
%! syntax_error
?- re_match("a"/q, a).
%! existence_error(re_flag,q)
?- re_match(_, a, []).
%! instantiation_error
?- re_match(a, 1).
%! type_error(text,1)
?- re_split(a, _, _).
%! instantiation_error
?- re_split("(", a, _, []).
%! syntax_error
?- re_replace(a, b, _, _, []).
%! instantiation_error
?- re_compile("[", _, []).
%! syntax_error
?- re_replace(a, b, _, _).
%! instantiation_error
