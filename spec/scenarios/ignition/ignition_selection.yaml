doc: On the ground CONT fires the selected igniter and FLT fires both, with the start lever at IDLE (engine spec 4.11.2).
duration: 7
start: running
events:
  - {at: 1, set: {start_switch_1: CONT, start_switch_2: FLT}}
  - {at: 2, set: {ignition_select: LEFT}}
  - {at: 3, set: {ignition_select: BOTH}}
  - {at: 4, set: {start_lever_1: 0, start_lever_2: 0}}
expect:
  - {at: 1, ignition_1: NONE, ignition_2: NONE}
  - {at: 2, ignition_1: RIGHT, ignition_2: BOTH}
  - {at: 3, ignition_1: LEFT, ignition_2: BOTH}
  - {at: 4, ignition_1: BOTH, ignition_2: BOTH}
  - {from: 4.04, ignition_1: NONE, ignition_2: NONE}
