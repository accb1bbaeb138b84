doc: Oil pressure follows N2, and reads above the ambient pressure (engine spec 4.9).
duration: 2
start: running
set: {thrust_lever_1: 0.5, thrust_lever_2: 1}
events:
  - {at: 1, set: {ambient_pressure: 50662.5}}
expect:
  - {at: 1, oil_pressure_1: 68.27, oil_pressure_2: 80.41, within: 0.02, why: 39.7 + 1.3224 × (N2 - 58.9) - 14.7}
  - {at: 2, oil_pressure_1: 75.62, within: 0.02, why: 7.35 psi more at half the pressure}
