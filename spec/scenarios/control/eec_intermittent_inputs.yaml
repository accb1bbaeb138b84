doc: Good air data pauses the 15 s count to soft alternate, but does not reset it (engine spec 4.3).
duration: 40
start: running
set: {thrust_lever_1: 0.5, fail_eec_input_1: 1}
events:
  - {at: 10, set: {fail_eec_input_1: 0}}
  - {at: 20, set: {fail_eec_input_1: 1}}
  - {at: 30, set: {fail_eec_input_1: 0}}
  - {at: 35, set: {eec_switch_1: 0}}
  - {at: 36, set: {eec_switch_1: 1}}
expect:
  - {first: eec_mode_1 == SOFT_ALTERNATE, at: 25.05, within: 0.07}
  - {at: 35, eec_mode_1: SOFT_ALTERNATE}
  - {from: 36.1, eec_mode_1: NORMAL, why: only the switch brings it back}
