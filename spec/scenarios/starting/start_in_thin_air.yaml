doc: Thin air slows a start, down to a density ratio of 0.635 (engine spec 5.3).
duration: 37
set: {apu_bleed: 1, ground_air: 1, isolation_valve: 0, density_ratio: 0.6}
events:
  - {at: 0, set: {start_switch_2: GRD}}
  - {at: 24, set: {start_lever_2: 1}}
  - {at: 36.5, set: {density_ratio: 0.8175}}
expect:
  - {at: 1, motoring_n2_1: 26.1, motoring_n2_2: 29.6, within: 0.001, why: "the APU weakens, and ground air does not"}
  - {at: 20, n2_core_2: 21.78, within: 0.02, why: 1.1 %/s from 0.2 s}
  - {at: 36.4, n2_core_2: 42.52, within: 0.1, why: 28.02 + 1.45 %/s from 26.4 s}
  - {at: 37, motoring_n2_1: 27.85, within: 0.001, why: half way to 29.6}
