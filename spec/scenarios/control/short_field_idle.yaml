doc: With the short-field package, ground idle comes 2.5 s after touchdown (engine spec 4.3).
duration: 5
start: running
flight: {altitude_ft: 100, mach: 0.2, on_ground: false}
set: {short_field_package: 1}
events:
  - {at: 1, flight: {altitude_ft: 0, on_ground: true}}
expect:
  - {first: idle_mode_1 == GROUND, at: 3.53, within: 0.07}
