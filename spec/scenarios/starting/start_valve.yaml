doc: The start valve travels in 2.5 s, and closes without the battery bus (engine spec 4.11.7).
duration: 14
events:
  - {at: 0, set: {start_switch_1: GRD, start_switch_2: GRD}}
  - {at: 10, set: {start_switch_1: "OFF"}}
  - {at: 11, set: {battery_bus: 0}}
expect:
  - {at: 2.167, start_valve_1: 0.8, within: 0.014, why: 2 s after the knob reaches GRD}
  - {at: 1.167, start_valve_lagged_1: 0.638, within: 0.014, why: a 1 s lag}
  - {from: 2.7, to: 10, start_valve_1: 1, start_valve_2: 1}
  - {at: 12, start_valve_1: 0.2, start_valve_2: 0.6, within: 0.014}
  - {at: 14, start_valve_1: 0, start_valve_2: 0}
