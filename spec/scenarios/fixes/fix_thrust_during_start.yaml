doc: Thrust builds up with the fan. Without the fix a dead engine pushes, and light-off gives the lever's thrust at once.
duration: 57
set: {ground_air: 1, thrust_lever_1: 0.5, thrust_lever_2: 0.5}
events:
  - {at: 0, set: {start_switch_1: GRD}}
  - {at: 22, set: {start_lever_1: 1}}
  - {at: 28, set: {start_lever_1: 0, start_switch_1: "OFF"}}
  - {at: 31, set: {fix_thrust_during_start: 0, start_switch_2: GRD}}
  - {at: 53, set: {start_lever_2: 1}}
expect:
  - {to: 24, thrust_1: 0, thrust_2: 0}
  - {from: 25, to: 28, always: running_1 == 1 and thrust_1 < 300, why: the fan is under 4 %}
  - {at: 50, thrust_2: 41.11, within: 0.01, why: 3700 × (27300 / 27000 - 1)}
  - {at: 55.6, thrust_2: 12350, within: 124, why: the tuning guide's figure for this lever}
