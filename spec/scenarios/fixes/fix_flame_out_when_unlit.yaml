doc: The start switch at OFF at 40 % N2 puts the flame out. Without the fix the core stops, still burning.
duration: 220
set: {ground_air: 1}
events:
  - {at: 0, set: {start_switch_1: GRD}}
  - {when: n2_1 >= 25, set: {start_lever_1: 1}}
  - {when: n2_1 >= 40, set: {start_switch_1: "OFF"}}
  - {at: 40, set: {fix_flame_out_when_unlit: 0, start_lever_1: 0, start_switch_2: GRD}}
  - {when: n2_2 >= 25, set: {start_lever_2: 1}}
  - {when: n2_2 >= 40, set: {start_switch_2: "OFF"}}
expect:
  - {first: running_1 == 0, from: 25, at: 33.2, within: 0.15, why: 40 % at 33.15 s}
  - {at: 220, running_2: 1, n2_core_2: 0}
