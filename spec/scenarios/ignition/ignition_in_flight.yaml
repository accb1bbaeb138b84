doc: In flight GRD and FLT fire both igniters, and CONT fires none on a healthy engine (engine spec 4.11.2).
duration: 2
start: running
flight: {altitude_ft: 10000, mach: 0.5}
events:
  - {at: 0, set: {start_switch_1: CONT, start_switch_2: FLT}}
  - {at: 1, set: {start_switch_1: GRD, start_switch_2: "OFF"}}
expect:
  - {at: 1, ignition_1: NONE, ignition_2: BOTH}
  - {at: 2, ignition_1: BOTH, ignition_2: NONE}
