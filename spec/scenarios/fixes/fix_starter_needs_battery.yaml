doc: Without the battery bus the starter does not turn. Without the fix it turns behind a shut valve.
duration: 15
set: {ground_air: 1, battery_bus: 0}
events:
  - {at: 0, set: {start_switch_1: GRD}}
  - {at: 5, set: {fix_starter_needs_battery: 0}}
expect:
  - {to: 5, n2_core_1: 0, start_blocked_1: NO_STARTER_POWER}
  - {at: 15, n2_core_1: 12, start_valve_1: 0, within: 0.02, why: 1.2 %/s}
