doc: Fuel flow changes by 4.4 % for 20 °C at sea level and by 5.4 % from 36,000 ft (engine spec 10.1).
duration: 3
frame_rate: 10
flight: {altitude_ft: 37000, mach: 0.78, oat_c: -46.5}
events:
  - {at: 1, flight: {oat_c: -71.5}}
  - {at: 2, flight: {altitude_ft: 18500, oat_c: 0}}
expect:
  - {at: 1, fuel_flow_factor: 1.027, within: 0.00001}
  - {at: 2, fuel_flow_factor: 0.9595, within: 0.00001}
  - {at: 3, fuel_flow_factor: 1.04914, within: 0.00001, why: 1.044 + 0.01 × 18500 / 36000}
