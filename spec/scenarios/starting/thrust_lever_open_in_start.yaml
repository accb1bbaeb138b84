doc: A thrust lever a third open doubles the EGT rise of a start (engine spec 4.9).
duration: 36
set: {ground_air: 1, thrust_lever_1: 0.3333}
events:
  - {at: 0, set: {start_switch_1: GRD}}
  - {at: 22, set: {start_lever_1: 1}}
expect:
  - {at: 35.8, start_egt_factor_1: 2, within: 0.001, why: 1 + 3 × lever}
  - {at: 35.8, egt_1: 383, within: 3, why: 15 + 2 × 184 at 44.1 % N2}
