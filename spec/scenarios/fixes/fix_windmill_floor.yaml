doc: The fan of a failed engine windmills. Without the fix its N1 reads 0.
duration: 25
start: running
flight: {altitude_ft: 10000, mach: 0.5}
events:
  - {at: 1, set: {fail_flameout_1: 1}}
  - {at: 20, set: {fix_windmill_floor: 0}}
expect:
  - {at: 20, n1_1: 17.73, within: 0.02, why: two thirds of the way from 18.34 to 17.43}
  - {from: 20.1, n1_1: 0}
