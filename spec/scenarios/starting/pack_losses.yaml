doc: The first pack takes 33 % of the motoring N2, and the second 7 % more (engine spec 4.8.2).
duration: 5
set: {apu_bleed: 1, ground_air: 1, pack_left: 0.5}
events:
  - {at: 1, set: {pack_left: 1}}
  - {at: 2, set: {pack_right: 0.5}}
  - {at: 3, set: {pack_right: 1}}
  - {at: 4, set: {pack_left: 0, isolation_valve: 0}}
expect:
  - {at: 1, motoring_n2_1: 24.716, motoring_n2_2: 24.716, within: 0.001, why: 29.6 × 0.835}
  - {at: 2, motoring_n2_1: 19.832, motoring_n2_2: 19.832, within: 0.001, why: 29.6 × 0.67}
  - {at: 3, motoring_n2_1: 18.796, motoring_n2_2: 18.796, within: 0.001, why: 29.6 × 0.635}
  - {at: 4, motoring_n2_1: 17.76, motoring_n2_2: 17.76, within: 0.001, why: 29.6 × 0.6}
  - {at: 5, motoring_n2_1: 29.6, motoring_n2_2: 19.832, within: 0.001, why: each side has only its own pack}
