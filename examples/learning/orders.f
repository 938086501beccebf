held(o1).
held(o2).
held(o3).
