doc: The oil and fuel flow readouts come on after the start switch leaves OFF, and go off again (engine spec 4.11.8).
duration: 11
events:
  - {at: 0, set: {start_switch_1: GRD, start_switch_2: CONT}}
  - {at: 6, set: {start_switch_1: "OFF"}}
expect:
  - {first: oil_pressure_shown_1 == 1, at: 1.78, within: 0.04, why: 1.6 s after the knob arrives}
  - {first: oil_temperature_shown_1 == 1, at: 2.18, within: 0.04, why: 2 s after}
  - {first: oil_temperature_shown_1 == 0, from: 6, at: 9.32, within: 0.04, why: 4 - 0.7 s}
  - {first: oil_pressure_shown_1 == 0, from: 6, at: 9.72, within: 0.04, why: 4 - 0.3 s}
  - {always: fuel_flow_shown_1 == oil_pressure_shown_1}
  - {from: 2.3, oil_temperature_shown_2: 1}
