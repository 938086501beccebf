?- call_time(member(X,[1,2]), _T).
%= X = 1
%= X = 2
?- call_time(fail, _T, R).
%= R = false
?- call_time(true, _T, R).
%= R = true
?- call_time(throw(a), _T, R).
%= R = throw(a)
?- call_time(fail, _T).
%= false
?- statistics.
%= true
?- call_time((member(X, [1,2]), X < 2), _T, R).
%= X = 1, R = true
%= R = false
?- call_time(_, _T).
%! instantiation_error
