doc: Each starter takes 42 % of the other's air, so both engines cannot start at once (engine spec 4.8.2).
duration: 60
set: {ground_air: 1}
events:
  - {at: 0, set: {start_switch_1: GRD, start_switch_2: GRD}}
  - {at: 30, set: {start_lever_1: 1, start_lever_2: 1}}
expect:
  - {at: 60, n2_1: 17.17, n2_2: 17.17, within: 0.01, why: 29.6 × 0.58}
  - {from: 3, start_blocked_1: OTHER_STARTER, start_blocked_2: OTHER_STARTER, running_1: 0, running_2: 0}
  - {at: 60, spar_valve_1: 1, metering_valve_1: 0, why: fuel is metered only above 19 % N2}
