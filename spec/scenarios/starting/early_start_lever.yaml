doc: With the start lever up at 20 % N2, ignition and light-off still wait for 25 % (engine spec 8.2).
duration: 80
set: {ground_air: 1}
events:
  - {at: 0, set: {start_switch_1: GRD}}
  - {at: 18, set: {start_lever_1: 1}}
expect:
  - {at: 19, mixture_1: 0.638, within: 0.002, why: 1 - (29/30)^30}
  - {at: 19, engine_valve_1: 0.5, spar_valve_1: 0.25, within: 0.02, why: "2 s of travel, the spar valve 0.5 s late"}
  - {at: 21.4, metering_valve_1: 0.5, within: 0.03, why: 2 s of travel from 20.4 s}
  - {never: n2_1 < 25 and ignition_1 != NONE}
  - {first: ignition_1 == RIGHT, at: 22, within: 0.04, why: 0.2 + (25 + 1.16) / 1.2}
  - {first: running_1 == 1, at: 22.033, within: 0.04, why: one frame later}
  - {at: 80, n2_1: 59.78, within: 0.05, why: measured idle}
