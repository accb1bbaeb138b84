doc: A stock throttle axis sets half and full thrust, and the simulator's engine follows.
backend: gauge
duration: 30
start: running
events:
  - {at: 1, key_event: AXIS_THROTTLE_SET, value: 0}
  - {at: 20, key_event: AXIS_THROTTLE_SET, value: 16384}
expect:
  - {at: 19, thrust_lever_1: 0.5, thrust_lever_2: 0.5}
  - {at: 19, sim_n1_1: 74.4, within: 0.3, why: the tuning guide's half lever}
  - {at: 19, sim_thrust_1: 12350, within: 247, why: "the same, within 2 %"}
  - {at: 30, sim_n1_1: 104, within: 0.3, why: its full lever}
  - {at: 30, sim_thrust_1: 26980, within: 540, why: "the same, within 2 %"}
