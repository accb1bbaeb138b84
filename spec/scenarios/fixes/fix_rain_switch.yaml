doc: Engine 2 at OFF runs through heavy rain. Without the fix, engine 1's switch at CONT exposes it.
duration: 300
start: running
flight: {altitude_ft: 5000, mach: 0.4}
set: {start_switch_1: CONT, precipitation: 1}
events:
  - {at: 150, set: {fix_rain_switch: 0}}
expect:
  - {first: running_2 == 0, at: 251.5, within: 35.7, why: 0.7 × 80 to 180 s and 20 more less 10}
  - {from: 0, running_1: 1}
