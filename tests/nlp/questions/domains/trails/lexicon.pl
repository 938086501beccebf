verb([walk, hike, complete], [H, T], hikes(_, H, T, _, _, _)).
scale([steep], [flat], ascent).
scale([slow], [fast, quick], minutes).
synonym(route, trail).
synonym(walker, hiker).
synonym(climb, ascent).
adjective('dog-friendly', T, trails(T, _, _, _, _, yes, _)).
adjective(difficult, T, trails(T, _, _, _, hard, _, _)).
