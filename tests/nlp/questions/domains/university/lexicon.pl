noun(student, S:student, student(S, _, _, _)).
noun([course, class], C:course, course(C, _, _, _)).
noun([professor, teacher], P:professor, professor(P)).
noun(department, D:department, course(_, _, _, D)).
name(T, C:course, course(C, T, _, _)).
noun(major, [M:department, S:student], student(S, M, _, _)).
noun(gpa, [G:number, S:student], student(S, _, _, G)).
noun(year, [Y:number, S:student], student(S, _, Y, _)).
noun(title, [T, C:course], course(C, T, _, _)).
noun(credit, [N:number, C:course], course(C, _, N, _)).
verb([study, 'major in'], [S:student, M:department], student(S, M, _, _)).
verb(take, [S:student, C:course], enrolled_in(S, C)).
verb(teach, [P:professor, C:course], teaches(P, C)).
verb(offer, [D:department, C:course], course(C, _, _, D)).
preposition(in, [C:course, D:department], course(C, _, _, D)).
scale([good], [bad], gpa).
