doc: Single frames of the light-off swing of the fuel flow gauge, and of the metering valve (engine spec 4.9, 10.3).
duration: 4
frame_rate: 10
start: running
set: {flight_start_2: COLD, start_lever_2: 1}
events:
  - {at: 1, set: {fuel_surge_1: RISING, idle_fuel_flow: 0.1, fuel_flow_1: 0.113}}
  - {at: 2, set: {fuel_surge_1: FALLING, fuel_flow_1: 0.2}}
  - {at: 3, set: {n2_2: 18.8, n2_core_2: 18.8}}
  - {at: 3.5, set: {n2_2: 19.2, n2_core_2: 19.2}}
expect:
  - {at: 1.1, fuel_flow_1: 0.11389, within: 0.00001, why: the peak is 0.01389 above idle flow}
  - {at: 3, fuel_flow_1: 0.16997, within: 0.00001, why: 0.333 s for each 0.01 kg/s}
  - {to: 3.5, metering_valve_2: 0}
  - {at: 3.6, metering_valve_2: 0.05, within: 0.0001, why: it opens in 2 s above 19 % N2}
