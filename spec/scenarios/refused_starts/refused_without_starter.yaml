doc: There is air, but CONT does not use the starter, so the engine stays still until the switch is at GRD.
duration: 10
set: {ground_air: 1}
events:
  - {at: 1, set: {start_switch_1: CONT}}
  - {at: 5, set: {start_switch_1: GRD}}
expect:
  - {at: 1, start_blocked_1: NONE}
  - {from: 1.2, to: 5, start_blocked_1: NEEDS_STARTER, n2_1: 0}
  - {from: 5.5, start_blocked_1: NONE, always: n2_1 > 0}
