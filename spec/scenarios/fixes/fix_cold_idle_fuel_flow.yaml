doc: On a cold day's idle the fuel flow gauge reads true. Without the fix it reads a third too high.
duration: 20
start: running
flight: {oat_c: -15}
events:
  - {at: 10, set: {fix_cold_idle_fuel_flow: 0}}
expect:
  - {from: 0, n2_1: 58.4, within: 0.03, why: the ground idle floor}
  - {at: 10, fuel_flow_1: 0.084, within: 0.002, why: (650 + 1.1 % N1 × 42) × 0.956 lb/h}
  - {at: 20, fuel_flow_1: 0.1115, within: 0.002, why: 0.0275 kg/s more}
