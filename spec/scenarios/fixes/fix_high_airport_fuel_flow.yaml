doc: An engine idles normally at a 12,000 ft airport. Without the fix it burns no fuel there.
duration: 10
start: running
flight: {altitude_ft: 12000}
events:
  - {at: 5, set: {fix_high_airport_fuel_flow: 0}}
expect:
  - {to: 5, always: fuel_burn_1 > 0.06 and fuel_burn_1 < 0.1 and n2_1 > 58.3 and n2_1 < 75}
  - {from: 5.1, fuel_burn_1: 0, within: 0.001}
