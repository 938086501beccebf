% student(Name, Major, Year, GPA)
student(anna, physics, 2, 3.8). student(boris, history, 1, 2.9). student(carla, physics, 3, 3.4). student(dev, computer_science, 2, 3.9). student(eli, computer_science, 4, 3.1).
% course(Code, Title, Credits, Department)
course(cs101, 'Intro to Programming', 6, computer_science). course(cs240, 'Databases', 4, computer_science). course(ph110, 'Quantum Mechanics', 8, physics). course(hi200, 'Modern Europe', 4, history). course(ph300, 'Optics', 3, physics).
professor(turing). professor(curie). professor(gibbon). professor(hopper).
teaches(turing, cs101). teaches(turing, cs240). teaches(curie, ph110). teaches(gibbon, hi200). teaches(curie, ph300).
enrolled_in(anna, ph110). enrolled_in(anna, cs101). enrolled_in(boris, hi200). enrolled_in(carla, ph110). enrolled_in(dev, cs101). enrolled_in(dev, cs240). enrolled_in(dev, ph110).
prerequisite(cs101, cs240). prerequisite(ph110, ph300).
advises(curie, anna). advises(curie, carla). advises(hopper, dev).
