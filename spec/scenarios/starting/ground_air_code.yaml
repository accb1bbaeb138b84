doc: The code that tells the ground crew which engine is starting, and whether a pack is on (engine spec 4.11.5).
duration: 12
set: {ground_air: 1}
events:
  - {at: 1, set: {start_switch_1: GRD}}
  - {at: 2, set: {pack_right: 1}}
  - {at: 3, set: {start_switch_2: GRD}}
  - {at: 4, set: {start_switch_1: "OFF", pack_right: 0, pack_left: 1, isolation_valve: 0.06}}
  - {at: 5, set: {isolation_valve: 0.04}}
  - {at: 6, set: {pack_right: 1}}
  - {at: 7, set: {start_switch_1: GRD, start_switch_2: "OFF"}}
  - {at: 8, set: {start_switch_1: "OFF", start_switch_2: GRD, isolation_valve: 1, pack_left: 0, pack_right: 0}}
  - {at: 9, set: {ground_air_pressure: 25}}
  - {at: 10, set: {ground_air_pressure: 25.1}}
  - {at: 11, set: {ground_air: 0}}
expect:
  - {at: 1, ground_air_start: NONE}
  - {at: 2, ground_air_start: ENGINE_1}
  - {at: 3, ground_air_start: ENGINE_1_PACK_ON}
  - {at: 4, ground_air_start: BOTH}
  - {at: 5, ground_air_start: ENGINE_2_PACK_ON}
  - {at: 6, ground_air_start: ENGINE_2, why: under 0.05 the isolation valve shuts the left side off}
  - {at: 7, ground_air_start: ENGINE_2_PACK_ON}
  - {at: 8, ground_air_start: NONE}
  - {at: 9, ground_air_start: ENGINE_2}
  - {at: 10, ground_air_start: NONE, why: it needs more than 25 psi}
  - {at: 11, ground_air_start: ENGINE_2}
  - {at: 12, ground_air_start: NONE}
