doc: A dead engine with its lever at IDLE stays dry in flight. Without the fix it is soaked in 8 s.
duration: 30
flight: {altitude_ft: 10000, mach: 0.4}
set: {start_lever_1: 1}
events:
  - {at: 20, set: {fix_no_soak_in_flight: 0}}
expect:
  - {to: 20, wet_factor_1: 1}
  - {at: 24, wet_factor_1: 2, within: 0.01, why: 0.25 a second up to 15 % N2}
  - {at: 30, wet_factor_1: 3, within: 0.01}
