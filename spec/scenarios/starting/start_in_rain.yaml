doc: The heaviest rain slows the acceleration after light-off by a tenth (engine spec 4.8.1).
duration: 40
set: {ground_air: 1, precipitation: 1}
events:
  - {at: 0, set: {start_switch_1: GRD}}
  - {at: 22, set: {start_lever_1: 1}}
expect:
  - {at: 10, n2_core_1: 11.76, within: 0.02, why: the starter's 1.2 %/s is unchanged}
  - {at: 39.4, n2_core_1: 48.95, within: 0.1, why: 28.03 + 0.9 × 1.55 %/s from 24.4 s}
