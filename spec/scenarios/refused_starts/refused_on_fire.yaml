doc: A fire cuts the ignition, so the engine turns but does not light (engine spec 4.11.2).
duration: 40
set: {ground_air: 1, fail_fire_1: 1}
events:
  - {at: 0, set: {start_switch_1: GRD}}
  - {at: 22, set: {start_lever_1: 1}}
expect:
  - {from: 0.1, start_blocked_1: FAILURE, on_fire_1: 1, ignition_1: NONE, running_1: 0}
  - {from: 23, always: n2_1 > 25}
