doc: The knob turns one detent in 0.15 s. The two OFF detents are animated differently (engine spec 4.11.1, 10.4).
duration: 6
frame_rate: 100
events:
  - {at: 0, set: {start_switch_1: GRD, start_switch_2: GRD}}
  - {at: 1, set: {start_switch_1: "OFF", start_switch_2: "OFF"}}
  - {at: 2, set: {start_switch_1: CONT}}
  - {at: 3, set: {start_switch_1: FLT}}
  - {at: 4, set: {start_switch_1: CONT}}
  - {at: 5, set: {start_switch_1: "OFF"}}
expect:
  # The `why` is the knob's angle in detents.
  - {at: 0.03, start_switch_detent_1: 1, start_switch_detent_2: 0.6, within: 0.001, why: "0.8"}
  - {at: 0.12, start_switch_position_1: 0.4, start_switch_detent_1: 0, within: 0.001, why: "0.2"}
  - {at: 1, start_switch_position_1: 0, start_switch_position_2: 0}
  - {at: 1.02, start_switch_position_1: 0.667, start_switch_detent_1: 0, within: 0.001, why: "0.133"}
  - {at: 1.09, start_switch_detent_1: 1, start_switch_detent_2: 0.5, within: 0.001, why: "0.6"}
  - {at: 2.03, start_switch_position_1: 1, start_switch_detent_1: 0.6, within: 0.001, why: "1.2"}
  - {at: 2.12, start_switch_position_1: 1.6, start_switch_detent_1: 0, within: 0.001, why: "1.8"}
  - {from: 3.01, to: 4, start_switch_position_1: 3, start_switch_detent_1: 0, why: FLT is reached at once}
  - {from: 4.01, to: 5, start_switch_position_1: 2, why: and left at once}
  - {at: 5.06, start_switch_position_1: 1.5, start_switch_detent_1: 0, within: 0.001, why: "1.6"}
  - {at: 5.14, start_switch_position_1: 1, start_switch_detent_1: 0.667, within: 0.001, why: "1.067"}
  - {at: 6, start_switch_position_1: 1, start_switch_detent_1: 1}
