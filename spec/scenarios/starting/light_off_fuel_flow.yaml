doc: The fuel flow gauge surges once the metering valve is open, then rests on its floor (engine spec 4.9).
duration: 43
set: {ground_air: 1}
events:
  - {at: 0, set: {start_switch_1: GRD}}
  - {at: 22, set: {start_lever_1: 1}}
expect:
  - {to: 26.3, fuel_flow_1: 0, why: the metering valve takes 2 s from 24.4 s}
  - {at: 27.4, fuel_flow_1: 0.065, within: 0.004, why: 0.01 kg/s in 0.154 s}
  - {to: 30, ever: fuel_flow_1 > 0.09721, never: fuel_flow_1 > 0.09723}
  - {at: 28.1, fuel_flow_1: 0.0912, within: 0.002, why: back by 0.01 kg/s in 0.333 s from 27.9 s}
  - {from: 28.6, to: 37, fuel_flow_1: 0.082177, within: 0.00001}
  - {at: 42, fuel_flow_1: 0.0956, within: 0.0005, why: "0.0819 + 0.0278 × (52.25 - 46.2) / 12.3, on N2 a second ago"}
