doc: An engine soaks with fuel in 8 s. It dries in 200 s at rest, and faster when motored (engine spec 10.3).
duration: 220
set: {ground_air: 1, start_lever_1: 1, start_lever_2: 1}
events:
  - {at: 12, set: {start_lever_1: 0, start_lever_2: 0, start_switch_2: GRD}}
expect:
  - {at: 6.4, wet_factor_1: 2, within: 0.02, why: 0.25 a second once the valves are open at 2.4 s}
  - {at: 12, wet_factor_1: 3, wet_factor_2: 3, within: 0.01}
  - {at: 62, wet_factor_1: 2.5, within: 0.015, why: 0.01 a second}
  - {at: 62, wet_factor_2: 1.94, within: 0.015, why: "0.03 a second from 25 % N2, at 34 s"}
  - {at: 220, wet_factor_1: 1, wet_factor_2: 1, within: 0.001}
