% Fault diagnosis for the pumps of a water pumping station. The figures are illustrative.
%
%     pylog expert examples/knowledge/pumping_station.pl --forward
%
% Frames hold what is known of each pump. Forward rules turn readings into symptoms and advice,
% each justified, so that a corrected reading, or a sensor found to be faulty, withdraws what
% rested on it. Backward rules weigh the symptoms and the operator's answers with certainty factors.

:- use_module(library(knowledge)).

expert_goal(fault(_, _)).

% The plant

required_slot(pump, rated_flow).
required_slot(pump, rated_current).
default_slot(pump, max_vibration, 4.5).
default_slot(pump, max_bearing_heat, 80).
default_slot(pump, max_winding_heat, 120).
default_slot(pump, min_suction, 0.5).
default_slot(pump, rated_pressure, 6).
default_slot(pump, service_interval, 4000).
computed_slot(pump, min_flow, Pump, Flow) :-
    slot_value(Pump, rated_flow, Rated),
    Flow is 0.8 * Rated.
computed_slot(pump, max_flow, Pump, Flow) :-
    slot_value(Pump, rated_flow, Rated),
    Flow is 1.2 * Rated.

is_a(dry_pump, pump).
is_a(submersible, pump).
is_a(booster, dry_pump).
slot(submersible, max_winding_heat, 90).
slot(sewage_duty, service_interval, 2000).
slot(booster, rated_pressure, 10).

part_of(impeller, pump).
part_of(motor, pump).
part_of(seal, pump).
part_of(bearing, motor).
part_of(coupling, dry_pump).

is_a(p1, booster).
slot(p1, rated_flow, 100).
slot(p1, rated_current, 40).

is_a(p2, submersible).
is_a(p2, sewage_duty).
slot(p2, rated_flow, 60).
slot(p2, rated_current, 25).

% The readings

running(p1).
running(p2).

reading(p1, flow, 62).
reading(p1, suction, 0.2).
reading(p1, pressure, 7.5).
reading(p1, vibration, 6.8).
reading(p1, current, 37).
reading(p1, bearing_heat, 66).
reading(p1, hours, 1200).
reading(p2, flow, 58).
reading(p2, current, 26).
reading(p2, winding_heat, 96).
reading(p2, vibration, 2.1).
reading(p2, hours, 2600).

% Which readings to trust: all, by default

rule trust if reading(P, Sensor, V) and not suspect(P, Sensor) then believe(value(P, Sensor, V)).
rule negative priority 10 if reading(P, Sensor, V) and V < -1 then believe(suspect(P, Sensor)).
rule uncalibrated priority 10 if out_of_calibration(P, Sensor) then believe(suspect(P, Sensor)).
rule frozen priority 10 if unchanging(P, Sensor) and running(P) then believe(suspect(P, Sensor)).
rule flow_at_rest if value(P, flow, F) and F > 5 and isolated(P) then believe(contradiction(P)).

% Symptoms

rule low_flow if running(P) and value(P, flow, F) and slot_value(P, min_flow, Min) and F < Min
    then believe(symptom(P, low_flow)).
rule no_flow if running(P) and value(P, flow, F) and F < 1 then believe(symptom(P, no_flow)).
rule high_flow if value(P, flow, F) and slot_value(P, max_flow, Max) and F > Max
    then believe(symptom(P, high_flow)).
rule low_suction if value(P, suction, S) and slot_value(P, min_suction, Min) and S < Min
    then believe(symptom(P, low_suction)).
rule low_pressure
    if running(P) and value(P, pressure, B) and slot_value(P, rated_pressure, R) and B < 0.8 * R
    then believe(symptom(P, low_pressure)).
rule high_pressure if value(P, pressure, B) and slot_value(P, rated_pressure, R) and B > 1.15 * R
    then believe(symptom(P, high_pressure)).
rule vibration if value(P, vibration, V) and slot_value(P, max_vibration, Max) and V > Max
    then believe(symptom(P, vibration)).
rule hot_bearing if value(P, bearing_heat, T) and slot_value(P, max_bearing_heat, Max) and T > Max
    then believe(symptom(P, hot_bearing)).
rule hot_winding if value(P, winding_heat, T) and slot_value(P, max_winding_heat, Max) and T > Max
    then believe(symptom(P, hot_winding)).
rule high_current if value(P, current, I) and slot_value(P, rated_current, R) and I > 1.1 * R
    then believe(symptom(P, high_current)).
rule low_current
    if running(P) and value(P, current, I) and slot_value(P, rated_current, R) and I < 0.6 * R
    then believe(symptom(P, low_current)).
rule unbalanced if value(P, phase_imbalance, U) and U > 5 then believe(symptom(P, unbalanced)).
rule moisture if value(P, moisture, M) and M > 0 then believe(symptom(P, moisture)).
rule overdue if value(P, hours, H) and slot_value(P, service_interval, Max) and H > Max
    then believe(symptom(P, overdue)).

% Advice

rule stop_dry priority 5 if symptom(P, no_flow) then believe(advice(P, stop)).
rule stop_hot priority 5 if symptom(P, hot_bearing) and symptom(P, vibration)
    then believe(advice(P, stop)).
rule stop_wet priority 5 if symptom(P, moisture) then believe(advice(P, stop)).
rule throttle if symptom(P, low_suction) and not advice(P, stop) then believe(advice(P, slow_down)).
rule rest if symptom(P, hot_winding) and not advice(P, stop) then believe(advice(P, slow_down)).
rule service if symptom(P, overdue) then believe(advice(P, book_service)).
rule sensor if suspect(P, Sensor) then believe(advice(P, check_sensor(Sensor))).
rule standby if advice(P, stop) and spare(Q) and not running(Q) and Q \== P
    then believe(advice(Q, start)).
rule healthy priority -10 if running(P) and not symptom(P, _) then believe(healthy(P)).

% Faults of flow

rule cavitation_1 if symptom(P, low_suction) and symptom(P, vibration)
    then fault(P, cavitation) cf 0.7.
rule cavitation_2 if symptom(P, vibration) and noise(P, gravel) then fault(P, cavitation) cf 0.8.
rule cavitation_3 if symptom(P, high_flow) and symptom(P, vibration)
    then fault(P, cavitation) cf 0.4.
rule strainer_1 if symptom(P, low_suction) and symptom(P, low_flow)
    then fault(P, blocked_strainer) cf 0.6.
rule strainer_2 if symptom(P, low_suction) and strainer_cleaned(P)
    then fault(P, blocked_strainer) cf -0.8.
rule strainer_3 if symptom(P, low_suction) and well_is_low then fault(P, blocked_strainer) cf -0.4.
rule well if symptom(P, low_suction) and well_is_low then fault(P, low_water) cf 0.8.
rule air_1 if symptom(P, no_flow) and symptom(P, low_current) then fault(P, air_lock) cf 0.7.
rule air_2 if symptom(P, no_flow) and kind_of(P, submersible) then fault(P, air_lock) cf -0.5.
rule valve_1 if symptom(P, high_pressure) and symptom(P, low_flow)
    then fault(P, closed_valve) cf 0.8.
rule valve_2 if symptom(P, high_pressure) and symptom(P, low_current)
    then fault(P, closed_valve) cf 0.4.
rule burst if symptom(P, high_flow) and symptom(P, low_pressure) then fault(P, burst_main) cf 0.8.
rule impeller_1 if symptom(P, low_flow) and symptom(P, low_pressure) and not symptom(P, low_suction)
    then fault(P, worn_impeller) cf 0.6.
rule impeller_2 if fault(P, cavitation) and symptom(P, low_pressure)
    then fault(P, worn_impeller) cf 0.3.
rule rags if kind_of(P, sewage_duty) and symptom(P, high_current) and symptom(P, low_flow)
    then fault(P, clogged_impeller) cf 0.8.

% Mechanical faults

rule bearing_1 if symptom(P, hot_bearing) and symptom(P, vibration)
    then fault(P, worn_bearing) cf 0.7.
rule bearing_2 if symptom(P, vibration) and noise(P, squeal) then fault(P, worn_bearing) cf 0.7.
rule bearing_3 if symptom(P, overdue) and symptom(P, vibration) then fault(P, worn_bearing) cf 0.3.
rule grease if symptom(P, hot_bearing) and not symptom(P, vibration)
    then fault(P, poor_lubrication) cf 0.6.
rule alignment_1 if symptom(P, vibration) and has_part(P, coupling) and recently_refitted(P)
    then fault(P, misalignment) cf 0.7.
rule alignment_2 if symptom(P, vibration) and has_part(P, coupling) and noise(P, knocking)
    then fault(P, misalignment) cf 0.5.
rule seal_1 if symptom(P, moisture) then fault(P, failed_seal) cf 0.9.
rule seal_2 if (fault(P, misalignment) or fault(P, cavitation)) and kind_of(P, dry_pump) and drips(P)
    then fault(P, failed_seal) cf 0.8.

% Electrical faults

rule phase_1 if symptom(P, unbalanced) then fault(P, supply_fault) cf 0.7.
rule phase_2 if symptom(P, unbalanced) and symptom(P, hot_winding)
    then fault(P, supply_fault) cf 0.5.
rule overload if symptom(P, high_current) and symptom(P, hot_winding)
    then fault(P, overload) cf 0.8.
rule cooling_1 if symptom(P, hot_winding) and not symptom(P, high_current)
    then fault(P, poor_cooling) cf 0.5.
rule cooling_2 if symptom(P, hot_winding) and kind_of(P, submersible) and well_is_low
    then fault(P, poor_cooling) cf 0.8.

% What the operator can tell

askable(noise(P, _), "What does ~w sound like?"-[P], [gravel, squeal, knocking, normal]).
askable(strainer_cleaned(P), "Was the strainer of ~w cleaned this week?"-[P]).
askable(recently_refitted(P), "Has ~w been refitted lately?"-[P]).
askable(drips(P), "Does water drip from the shaft of ~w?"-[P]).
askable(well_is_low, "Is the water in the well low?").
