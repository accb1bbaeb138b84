doc: The N1 that the lever asks for, clean and with ice on the inlet (engine spec 4.6).
duration: 4
start: running
set: {thrust_lever_1: 0.125, thrust_lever_2: 0.5}
events:
  - {at: 1, set: {thrust_lever_1: 1, thrust_lever_2: 1, inlet_ice_1: 0.5, inlet_ice_2: 1}}
expect:
  - {at: 1, n1_requested_1: 42.61, n1_requested_2: 74.44, within: 0.01, why: 19.08 + 84.92 × lever^(1/1.62)}
  - {at: 2, n1_requested_1: 95.19, within: 0.01, why: throttle use × (1 - 0.65 × 0.5²)}
  - {at: 2, n1_requested_2: 63.50, within: 0.01, why: throttle use × 0.35}
