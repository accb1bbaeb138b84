doc: The solenoid lets go only between 55.3 and 58 % N2, so GRD stays on a running engine (engine spec 4.11.2).
duration: 10
start: running
events:
  - {at: 0, set: {start_switch_1: GRD}}
expect:
  - {from: 3, start_switch_1: GRD, start_valve_1: 1, ignition_1: RIGHT}
  - {from: 0, n2_1: 59.78, within: 0.05, why: measured idle}
