doc: The motoring N2 that each source of air can give (engine spec 4.8.2).
duration: 8
set: {duct_pressure_1: 10.5, duct_pressure_2: 0}
events:
  - {at: 1, set: {duct_pressure_1: 16.05, duct_pressure_2: 21.6}}
  - {at: 2, set: {isolation_valve: 0}}
  - {at: 3, set: {apu_bleed: 1, apu_established: 0.5, duct_pressure_1: 30, duct_pressure_2: 0}}
  - {at: 4, set: {isolation_valve: 0.4, apu_established: 1}}
  - {at: 5, set: {apu_bleed: 0, duct_pressure_1: 0, ground_air: 1, ground_air_pressure: 10.8}}
  - {at: 6, set: {isolation_valve: 0, ground_air_pressure: 48}}
expect:
  - {at: 1, motoring_n2_1: 0, motoring_n2_2: 0, starter_air: 0, why: nothing up to 10.5 psi}
  - {at: 2, motoring_n2_1: 14.8, motoring_n2_2: 29.6, starter_air: 1, within: 0.001, why: all at 21.6 psi}
  - {at: 3, motoring_n2_1: 0, motoring_n2_2: 0, why: duct air needs the isolation valve}
  - {at: 4, motoring_n2_1: 14.8, motoring_n2_2: 0, starter_air: 1, within: 0.001, why: the APU is on the left}
  - {at: 5, motoring_n2_1: 29.6, motoring_n2_2: 11.84, within: 0.001, why: 0.4 × 29.6}
  - {at: 6, motoring_n2_1: 5.92, motoring_n2_2: 14.8, within: 0.001, why: "ground air is on the right, at 10.8 / 21.6"}
  - {at: 7, motoring_n2_1: 0, motoring_n2_2: 29.6, starter_air: 1, within: 0.001}
