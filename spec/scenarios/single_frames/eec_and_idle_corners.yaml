doc: The EEC's last good temperature, its idle stop and its lowest limit, and mixed idle modes (engine spec 4.3 to 4.5).
duration: 5
frame_rate: 10
start: running
flight: {altitude_ft: 1000, mach: 0.22, oat_c: 30, on_ground: false}
set: {thrust_lever_1: 0.0105}
events:
  - {at: 1, flight: {oat_c: 0}, set: {eec_mode_1: SOFT_ALTERNATE}}
  - {at: 2, set: {thrust_lever_1: 0.0095, fail_eec_input_2: 1}}
  - {at: 4, set: {tat: 200}}
expect:
  - {at: 2, eec_mode_1: SOFT_ALTERNATE, eec_frozen_oat_1: 30, eec_frozen_oat_2: 0, within: 0.001}
  - {at: 2.1, eec_mode_1: SOFT_AT_IDLE}
  - {at: 3, idle_mode_1: FLIGHT, idle_mode_2: APPROACH}
  - {at: 3, idle_n2: 72.1, within: 0.01, why: flight idle on either engine comes first}
  - {at: 5, n1_limit_2: 90, why: in air this hot N2 would limit it further}
