doc: A duct at 19.8 psi motors to 24.8 % N2, so there is no ignition. At 20.1 psi there is.
duration: 85
set: {apu_bleed: 1, duct_pressure_1: 19.8}
events:
  - {at: 0, set: {start_switch_1: GRD}}
  - {at: 30, set: {start_lever_1: 1}}
  - {at: 70, set: {duct_pressure_1: 20.1}}
expect:
  - {at: 70, n2_1: 24.8, within: 0.01, why: 29.6 × (19.8 - 10.5) / 11.1}
  - {to: 70, start_blocked_1: NO_AIR, ignition_1: NONE}
  - {from: 70.1, start_blocked_1: NONE}
  - {first: running_1 == 1, at: 77.7, within: 0.15, why: "0.2 % at 0.03 %/s, and the gauge's 1 s lag"}
