doc: The step and toggle commands, as a button or an encoder sends them. Each acts once, and stops at the end.
duration: 8
events:
  - {at: 0, set: {start_switch_step_1: -1, ignition_select_step: 1, start_lever_toggle_2: 1}}
  - {at: 1, set: {start_switch_step_1: -1, ignition_select_step: -1, start_lever_toggle_2: 1}}
  - {at: 2, set: {start_switch_step_1: 1, ignition_select_step: -1}}
  - {at: 3, set: {start_switch_step_1: 1, ignition_select_step: -1}}
  - {at: 4, set: {start_switch_step_1: 1, ignition_select_step: 1}}
  - {at: 5, set: {start_switch_step_1: 1}}
  - {at: 6, set: {start_switch_step_1: -1}}
  - {at: 7, set: {start_switch_step_1: -1}}
expect:
  - {at: 1, start_switch_1: GRD, ignition_select: RIGHT, start_lever_2: 1}
  - {at: 2, start_switch_1: GRD, ignition_select: BOTH, start_lever_2: 0}
  - {at: 3, start_switch_1: "OFF", ignition_select: LEFT}
  - {at: 4, start_switch_1: CONT, ignition_select: LEFT}
  - {at: 5, start_switch_1: FLT, ignition_select: BOTH}
  - {at: 6, start_switch_1: FLT}
  - {at: 7, start_switch_1: CONT}
  - {at: 8, start_switch_1: "OFF"}
  - {from: 0, start_switch_step_1: 0, ignition_select_step: 0, start_lever_toggle_2: 0, start_switch_2: "OFF"}
