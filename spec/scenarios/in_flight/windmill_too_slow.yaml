doc: At 277 kt and with no starter air, FLT gives no ignition (engine spec 4.11.6).
duration: 30
flight: {altitude_ft: 10000, mach: 0.5, on_ground: false}
set: {start_switch_1: FLT, start_lever_1: 1}
expect:
  - {from: 0.1, windmill_start: 0, ignition_1: NONE, running_1: 0, start_blocked_1: NO_AIR}
  - {at: 30, n2_1: 11.65, n1_1: 17.73, within: 0.02, why: two thirds of the way to the 15000 ft rows}
