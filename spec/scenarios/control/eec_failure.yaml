doc: A failed EEC forces its switch off, lets N1 reach 105 % and has no approach idle (engine spec 4.3, 4.5).
duration: 20
start: running
flight: {altitude_ft: 500, mach: 0.2, on_ground: false}
set: {thrust_lever_1: 1, thrust_lever_2: 1, flaps: 1}
events:
  - {at: 1, set: {fail_eec_1: 1}}
  - {at: 5, set: {eec_switch_1: 1}}
expect:
  - {from: 1.1, eec_mode_1: FAILED, eec_switch_1: 0, idle_mode_1: FLIGHT, idle_mode_2: APPROACH}
  - {at: 20, n1_1: 105, n1_limit_1: 105, n1_2: 104, within: 0.01}
