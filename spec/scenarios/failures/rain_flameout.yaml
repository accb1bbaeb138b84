doc: Heavy rain puts out an engine whose start switch is at GRD (engine spec 4.12).
duration: 340
start: running
flight: {altitude_ft: 5000, mach: 0.4}
set: {start_switch_1: GRD, start_switch_2: CONT, precipitation: 0.69}
events:
  - {at: 220, set: {precipitation: 1}}
expect:
  - {first: running_1 == 0, at: 301.5, within: 35.7, why: 0.7 × 80 to 180 s less 10}
  - {ever: start_blocked_1 == RAIN}
  - {from: 0, running_2: 1}
