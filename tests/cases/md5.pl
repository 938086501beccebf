?- md5_hash(abc, H, []).
%= H = '900150983cd24fb0d6963f7d28e17f72'
?- md5_hash("", H, []).
%= H = d41d8cd98f00b204e9800998ecf8427e
?- md5_hash(`abc`, H, []).
%= H = '900150983cd24fb0d6963f7d28e17f72'
?- md5_hash(12, H, []).
%! type_error(text,12)
?- md5_hash('é', H, []).
%= H = '66ddcd97cfdeabb2f6fb8a999b4bc76f'
?- md5_hash('é', H, [encoding(octet)]).
%= H = '3406877694691ddd1dfb0aca54681407'
?- md5_hash('é', H, [encoding(utf8)]).
%= H = '66ddcd97cfdeabb2f6fb8a999b4bc76f'
?- md5_hash('λ', H, [encoding(octet)]).
%! representation_error(encoding)
?- md5_hash(a, H, [encoding(foo)]).
%! domain_error(encoding,foo)
?- md5_hash(_, H, []).
%! instantiation_error
?- md5_hash(f(x), H, []).
%! type_error(text,f(x))
?- md5_hash(a, H, foo).
%! type_error(list,foo)
