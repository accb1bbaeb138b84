doc: No supply, an empty tank, a pulled fire handle and a dead hot battery bus each keep the fuel off.
duration: 55
set: {ground_air: 1, fuel_available_1: 0}
events:
  - {at: 0, set: {start_switch_1: GRD}}
  - {at: 22, set: {start_lever_1: 1}}
  - {at: 28, set: {fuel_available_1: 1, left_tank: 0, right_tank: 0}}
  - {at: 31, set: {fire_handle_1: 1}}
  - {at: 32, set: {centre_tank: 500}}
  - {at: 38, set: {fire_handle_1: 0, hot_battery_bus: 0}}
  - {at: 45, set: {hot_battery_bus: 1}}
expect:
  - {to: 45, start_blocked_1: NO_FUEL, running_1: 0}
  - {from: 34, to: 45, spar_valve_1: 0, engine_valve_1: 0}
  - {from: 47.6, start_blocked_1: NONE, running_1: 1}
