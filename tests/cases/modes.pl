% Built-ins whose outputs are fresh variables, which compiled code may call by a shortcut.

odd(X) :- member(X, [_, 0, 2, -1, 1.5, a, abc, "12", [], [0'7], [a|_], [a, b], f(x)]).
small(X) :- member(X, [_, 0, 2, 9, -1, a]).

outcomes(Name, Outcomes) :- findall(O, ( odd(X), outcome(Name, X, O) ), Outcomes).
outcomes2(Name, Outcomes) :-
    findall(O, ( small(X), small(Y), outcome(Name, X-Y, O) ), Outcomes).

outcome(Name, X, Outcome) :-
    catch(( mode(Name, X, Y) -> Outcome = Y ; Outcome = no ), error(Outcome, _), true).

mode(succ, X, R) :- succ(X, Y), R = Y.
mode(pred, X, R) :- succ(Y, X), R = Y.
mode(plus, X-Y, R) :- plus(X, Y, Z), R = Z.
mode(length, X, R) :- length(X, Y), R = Y.
mode(list, X, R) :- length(Y, X), R = Y.
mode(atom_codes, X, R) :- atom_codes(X, Y), R = Y.
mode(atom_chars, X, R) :- atom_chars(X, Y), R = Y.
mode(from_codes, X, R) :- atom_codes(Y, X), R = Y.
mode(char_code, X, R) :- char_code(X, Y), R = Y.
mode(code_char, X, R) :- char_code(Y, X), R = Y.
mode(number_codes, X, R) :- number_codes(X, Y), R = Y.
mode(codes_number, X, R) :- X \== [], number_codes(Y, X), R = Y.
mode(atom_concat, X-Y, R) :- atom_concat(X, Y, Z), R = Z.
mode(string_concat, X-Y, R) :- string_concat(X, Y, Z), R = Z.
mode(sub_atom, X-Y, R) :- sub_atom(hello, X, Y, A, S), R = A-S.
mode(sub_string, X-Y, R) :- sub_string("hello", X, Y, A, S), R = A-S.
mode(string_code, X-_, R) :- string_code(X, "hello", C), R = C.
mode(nth, X-_, R) :- nth0(X, [a, b, c], E), R = E.

?- outcomes(succ, L).
%= L = [instantiation_error,1,3,domain_error(not_less_than_zero,-1),type_error(integer,1.5),type_error(integer,a),type_error(integer,abc),type_error(integer,"12"),type_error(integer,[]),type_error(integer,[55]),type_error(integer,[a|_A]),type_error(integer,[a,b]),type_error(integer,f(x))]
?- outcomes(pred, L).
%= L = [instantiation_error,no,1,domain_error(not_less_than_zero,-1),type_error(integer,1.5),type_error(integer,a),type_error(integer,abc),type_error(integer,"12"),type_error(integer,[]),type_error(integer,[55]),type_error(integer,[a|_A]),type_error(integer,[a,b]),type_error(integer,f(x))]
?- outcomes2(plus, L).
%= L = [instantiation_error,instantiation_error,instantiation_error,instantiation_error,instantiation_error,type_error(integer,a),instantiation_error,0,2,9,-1,type_error(integer,a),instantiation_error,2,4,11,1,type_error(integer,a),instantiation_error,9,11,18,8,type_error(integer,a),instantiation_error,-1,1,8,-2,type_error(integer,a),type_error(integer,a),type_error(integer,a),type_error(integer,a),type_error(integer,a),type_error(integer,a),type_error(integer,a)]
?- outcomes(length, L).
%= L = [0,type_error(list,0),type_error(list,2),type_error(list,-1),type_error(list,1.5),type_error(list,a),type_error(list,abc),type_error(list,"12"),0,1,1,2,type_error(list,f(x))]
?- outcomes(list, L).
%= L = [[],[],[_A,_B],domain_error(not_less_than_zero,-1),type_error(integer,1.5),type_error(integer,a),type_error(integer,abc),type_error(integer,"12"),type_error(integer,[]),type_error(integer,[55]),type_error(integer,[a|_C]),type_error(integer,[a,b]),type_error(integer,f(x))]
?- outcomes(atom_codes, L).
%= L = [instantiation_error,[48],[50],[45,49],[49,46,53],[97],[97,98,99],[49,50],type_error(atom,[]),type_error(atom,[55]),type_error(atom,[a|_A]),type_error(atom,[a,b]),type_error(atom,f(x))]
?- outcomes(atom_chars, L).
%= L = [instantiation_error,['0'],['2'],[-,'1'],['1','.','5'],[a],[a,b,c],['1','2'],type_error(atom,[]),type_error(atom,[55]),type_error(atom,[a|_A]),type_error(atom,[a,b]),type_error(atom,f(x))]
?- outcomes(from_codes, L).
%= L = [instantiation_error,type_error(list,0),type_error(list,2),type_error(list,-1),type_error(list,1.5),type_error(list,a),type_error(list,abc),'12','','7',instantiation_error,ab,type_error(list,f(x))]
?- outcomes(char_code, L).
%= L = [instantiation_error,type_error(character,0),type_error(character,2),type_error(character,-1),type_error(character,1.5),97,type_error(character,abc),type_error(character,"12"),type_error(character,[]),type_error(character,[55]),type_error(character,[a|_A]),type_error(character,[a,b]),type_error(character,f(x))]
?- outcomes(code_char, L).
%= L = [instantiation_error,'\u0000','\u0002',type_error(character_code,-1),type_error(integer,1.5),type_error(integer,a),type_error(integer,abc),type_error(integer,"12"),type_error(integer,[]),type_error(integer,[55]),type_error(integer,[a|_A]),type_error(integer,[a,b]),type_error(integer,f(x))]
?- outcomes(number_codes, L).
%= L = [instantiation_error,[48],[50],[45,49],[49,46,53],type_error(number,a),type_error(number,abc),type_error(number,"12"),type_error(number,[]),type_error(number,[55]),type_error(number,[a|_A]),type_error(number,[a,b]),type_error(number,f(x))]
?- outcomes(codes_number, L).
%= L = [instantiation_error,type_error(list,0),type_error(list,2),type_error(list,-1),type_error(list,1.5),type_error(list,a),type_error(list,abc),12,no,7,instantiation_error,syntax_error(illegal_number),type_error(list,f(x))]
?- outcomes2(atom_concat, L).
%= L = [instantiation_error,instantiation_error,instantiation_error,instantiation_error,instantiation_error,instantiation_error,instantiation_error,'00','02','09','0-1','0a',instantiation_error,'20','22','29','2-1','2a',instantiation_error,'90','92','99','9-1','9a',instantiation_error,'-10','-12','-19','-1-1','-1a',instantiation_error,a0,a2,a9,'a-1',aa]
?- outcomes2(string_concat, L).
%= L = [instantiation_error,instantiation_error,instantiation_error,instantiation_error,instantiation_error,instantiation_error,instantiation_error,"00","02","09","0-1","0a",instantiation_error,"20","22","29","2-1","2a",instantiation_error,"90","92","99","9-1","9a",instantiation_error,"-10","-12","-19","-1-1","-1a",instantiation_error,"a0","a2","a9","a-1","aa"]
?- outcomes2(sub_atom, L).
%= L = [5-'',5-'',3-he,no,domain_error(not_less_than_zero,-1),type_error(integer,a),5-'',5-'',3-he,no,domain_error(not_less_than_zero,-1),type_error(integer,a),3-'',3-'',1-ll,no,domain_error(not_less_than_zero,-1),type_error(integer,a),no,no,no,no,domain_error(not_less_than_zero,-1),type_error(integer,a),domain_error(not_less_than_zero,-1),domain_error(not_less_than_zero,-1),domain_error(not_less_than_zero,-1),domain_error(not_less_than_zero,-1),domain_error(not_less_than_zero,-1),domain_error(not_less_than_zero,-1),type_error(integer,a),type_error(integer,a),type_error(integer,a),type_error(integer,a),type_error(integer,a),type_error(integer,a)]
?- outcomes2(sub_string, L).
%= L = [5-"",5-"",3-"he",no,domain_error(not_less_than_zero,-1),type_error(integer,a),5-"",5-"",3-"he",no,domain_error(not_less_than_zero,-1),type_error(integer,a),3-"",3-"",1-"ll",no,domain_error(not_less_than_zero,-1),type_error(integer,a),no,no,no,no,domain_error(not_less_than_zero,-1),type_error(integer,a),domain_error(not_less_than_zero,-1),domain_error(not_less_than_zero,-1),domain_error(not_less_than_zero,-1),domain_error(not_less_than_zero,-1),domain_error(not_less_than_zero,-1),domain_error(not_less_than_zero,-1),type_error(integer,a),type_error(integer,a),type_error(integer,a),type_error(integer,a),type_error(integer,a),type_error(integer,a)]
?- outcomes2(string_code, L).
%= L = [104,104,104,104,104,104,no,no,no,no,no,no,101,101,101,101,101,101,no,no,no,no,no,no,domain_error(not_less_than_zero,-1),domain_error(not_less_than_zero,-1),domain_error(not_less_than_zero,-1),domain_error(not_less_than_zero,-1),domain_error(not_less_than_zero,-1),domain_error(not_less_than_zero,-1),type_error(integer,a),type_error(integer,a),type_error(integer,a),type_error(integer,a),type_error(integer,a),type_error(integer,a)]
?- outcomes2(nth, L).
%= L = [a,a,a,a,a,a,a,a,a,a,a,a,c,c,c,c,c,c,no,no,no,no,no,no,no,no,no,no,no,no,type_error(integer,a),type_error(integer,a),type_error(integer,a),type_error(integer,a),type_error(integer,a),type_error(integer,a)]

class(C, Kind) :- char_type(C, Kind).

?- member(C, [a, '7', ' ', 0'a]), member(K, [alpha, digit(_), digit(7), to_lower(_)]), class(C, K).
%= C = a, K = alpha
%= C = a, K = to_lower('A')
%= C = '7', K = digit(7)
%= C = '7', K = digit(7)
%= C = '7', K = to_lower('7')
%= C = ' ', K = to_lower(' ')
%= C = 97, K = alpha
%= C = 97, K = to_lower('A')
?- class(C, digit(7)).
%= C = '7'
