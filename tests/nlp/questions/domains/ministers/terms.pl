% served(Minister, Start, End)
served(pitt, 1783, 1801). served(addington, 1801, 1804). served(pitt, 1804, 1806). served(grenville, 1806, 1807).
% teaches(Course, Teacher)
teaches(maths, smith). teaches(art, jones).
