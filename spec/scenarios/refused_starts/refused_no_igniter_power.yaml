doc: With the standby bus dead the right igniter cannot light the engine. The left one can.
duration: 35
set: {ground_air: 1, standby_bus: 0}
events:
  - {at: 0, set: {start_switch_1: GRD}}
  - {at: 22, set: {start_lever_1: 1}}
  - {at: 30, set: {ignition_select: LEFT}}
expect:
  - {to: 30, start_blocked_1: NO_IGNITER_POWER, ignition_1: NONE, running_1: 0}
  - {from: 30.1, start_blocked_1: NONE, ignition_1: LEFT, running_1: 1}
