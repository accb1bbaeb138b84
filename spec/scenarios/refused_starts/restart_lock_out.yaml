doc: An engine that has run down to 40 % N2 relights only after 5 s with its lever in CUTOFF (engine spec 8.2).
duration: 45
start: running
set: {ground_air: 1}
events:
  - {at: 1, set: {fuel_available_1: 0}}
  - {at: 12, set: {fuel_available_1: 1, start_switch_1: GRD}}
  - {at: 20, set: {start_lever_1: 0}}
  - {at: 23, set: {start_lever_1: 1}}
  - {at: 30, set: {start_lever_1: 0}}
  - {at: 35, set: {start_lever_1: 1}}
expect:
  - {first: fuel_enabled_1 == 0, at: 10.07, within: 0.07, why: the N2 gauge reaches 40 % on the run-down table}
  - {from: 12.1, to: 31.9, start_blocked_1: LOCK_OUT, ignition_1: NONE, running_1: 0}
  - {first: fuel_enabled_1 == 1, from: 12, at: 32, within: 0.07, why: 3 s and then 2 s in CUTOFF}
  - {first: running_1 == 1, from: 2, at: 37.43, within: 0.1, why: the valves take 2.4 s}
