doc: Flight idle, approach idle with flaps 15 or anti-ice, and ground idle 5.5 s after touchdown (engine spec 8.2).
duration: 90
start: running
flight: {altitude_ft: 1000, mach: 0.22, on_ground: false}
set: {flaps: 0.62}
events:
  - {at: 10, set: {flaps: 0.625}}
  - {at: 25, set: {flaps: 0}}
  - {at: 40, set: {anti_ice_2: 1}}
  - {at: 55, flight: {altitude_ft: 0, on_ground: true}}
  - {at: 62, flight: {mach: 0, over: 10}}
expect:
  - {at: 10, idle_mode_1: FLIGHT, idle_n2: 72.1, n2_1: 72.1, n1_1: 28.83, within: 0.05}
  - {at: 25, idle_mode_1: APPROACH, idle_n2: 74.9, n2_1: 74.9, n1_1: 31.31, within: 0.1}
  - {at: 40, idle_mode_1: FLIGHT, n2_1: 72.1, within: 0.05}
  - {from: 40.1, to: 60.4, idle_mode_1: APPROACH, idle_mode_2: APPROACH, why: either anti-ice raises both}
  - {first: idle_mode_1 == GROUND, at: 60.53, within: 0.07}
  - {at: 90, n1_1: 19.27, n2_1: 59.78, within: 0.05, why: measured idle}
