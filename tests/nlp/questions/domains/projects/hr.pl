employee(e1, 'Maria Garcia', d1, 72000). employee(e2, 'John Park', d1, 58000). employee(e3, 'Li Na', d2, 91000). employee(e4, 'Omar Aziz', d2, 47000).
department(d1, marketing). department(d2, research). department(d3, legal).
reports_to(e2, e1). reports_to(e4, e3). reports_to(e1, e3).
project(apollo). project(zephyr). project(orion).
works_on(e1, apollo). works_on(e2, apollo). works_on(e3, zephyr). works_on(e2, zephyr).
budget(apollo, 120000). budget(zephyr, 80000). budget(orion, 15000).
hired(e1, date(2018, 3, 1)). hired(e2, date(2021, 7, 15)). hired(e3, date(2015, 11, 30)). hired(e4, date(2021, 1, 4)).
deadline(apollo, '2025-06-30'). deadline(zephyr, '2025-01-15'). deadline(orion, '2026-02-01').
speaks(e1, spanish). speaks(e1, english). speaks(e2, english). speaks(e3, mandarin). speaks(e3, english). speaks(e4, arabic).
led_by(apollo, e1). led_by(zephyr, e3).
senior(E) :- employee(E, _, _, S), S > 70000.
