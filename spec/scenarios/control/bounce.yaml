doc: Idle is held after touchdown only if the aircraft has been above 20 ft (engine spec 4.3).
duration: 11
start: running
flight: {mach: 0.2}
events:
  - {at: 1, flight: {altitude_ft: 20, on_ground: false}}
  - {at: 2, flight: {altitude_ft: 0, on_ground: true}}
  - {at: 3, flight: {altitude_ft: 21, on_ground: false}}
  - {at: 4, flight: {altitude_ft: 0, on_ground: true}}
expect:
  - {at: 2, idle_mode_1: FLIGHT}
  - {from: 2.04, to: 3, idle_mode_1: GROUND}
  - {first: idle_mode_1 == GROUND, from: 3.1, at: 9.53, within: 0.07}
