doc: A left igniter needs its transfer bus and the battery bus; a right one the standby bus (engine spec 4.11.3).
duration: 8
start: running
set: {start_switch_1: CONT, start_switch_2: CONT, ignition_select: BOTH}
events:
  - {at: 1, set: {transfer_bus_1: 0}}
  - {at: 2, set: {standby_bus: 0}}
  - {at: 3, set: {ignition_select: RIGHT}}
  - {at: 4, set: {ignition_select: LEFT, standby_bus: 1}}
  - {at: 5, set: {battery_bus: 0}}
  - {at: 6, set: {ignition_select: BOTH}}
  - {at: 7, set: {standby_bus: 0}}
expect:
  - {at: 1, ignition_1: BOTH, ignition_2: BOTH}
  - {at: 2, ignition_1: RIGHT, ignition_2: BOTH}
  - {at: 3, ignition_1: NONE, ignition_2: LEFT}
  - {at: 4, ignition_1: NONE, ignition_2: NONE}
  - {at: 5, ignition_1: NONE, ignition_2: LEFT}
  - {at: 6, ignition_1: NONE, ignition_2: NONE}
  - {at: 7, ignition_1: RIGHT, ignition_2: RIGHT}
  - {at: 8, ignition_1: NONE, ignition_2: NONE, running_1: 1, running_2: 1}
