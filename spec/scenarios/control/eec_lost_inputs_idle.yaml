doc: Without air data the EEC picks approach idle below 15,000 ft, and flight idle above (engine spec 4.3, 4.4).
duration: 3
start: running
flight: {altitude_ft: 14990, mach: 0.5}
set: {fail_eec_input_1: 1}
events:
  - {at: 1, set: {fail_eec_input_2: 1}}
  - {at: 2, set: {flaps: 1}, flight: {altitude_ft: 15000}}
expect:
  - {at: 1, idle_mode_1: APPROACH, idle_mode_2: FLIGHT, idle_n2: 72.1, within: 0.01, why: flight idle on either wins}
  - {at: 2, idle_mode_1: APPROACH, idle_mode_2: APPROACH, idle_n2: 74.9, within: 0.01}
  - {at: 3, idle_mode_1: FLIGHT, idle_mode_2: FLIGHT, why: whatever the flaps}
