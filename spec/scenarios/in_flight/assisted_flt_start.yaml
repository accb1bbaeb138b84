doc: From 11 % N2 and above 180 kt, starter air turns the core in FLT too (engine spec 4.8.4).
duration: 45
flight: {altitude_ft: 10000, mach: 0.45, on_ground: false}
set: {apu_bleed: 1, start_switch_1: FLT}
events:
  - {at: 10, flight: {mach: 0.5}, set: {indicated_airspeed: 180}}
  - {at: 20, set: {indicated_airspeed: 181}}
expect:
  - {at: 10, n2_core_1: 10.78, within: 0.02, why: windmilling under 11 %}
  - {at: 20, n2_core_1: 11.65, within: 0.02, why: not above 180 kt}
  - {at: 30, n2_core_1: 21.24, within: 0.03, why: 0.85 × 1.128 %/s}
  - {at: 45, n2_core_1: 27.09, within: 0.02, why: motoring N2 at a density ratio of 0.7385}
