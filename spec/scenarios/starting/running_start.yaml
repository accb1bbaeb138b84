doc: A flight that begins with the engines running is at idle from its first frame (engine spec 4.2).
duration: 20
start: running
expect:
  - {from: 0, start_lever_1: 1, start_switch_1: "OFF", ignition_select: RIGHT, eec_mode_1: NORMAL, running_1: 1}
  - {from: 0, spar_valve_1: 1, engine_valve_1: 1, metering_valve_1: 1, mixture_1: 1, igniter_on_1: 1}
  - {from: 0, n1_1: 19.27, n2_1: 59.78, oil_pressure_1: 26.16, within: 0.05, why: measured idle}
  - {from: 0, fuel_flow_1: 0.082, within: 0.001}
  - {from: 0, egt_1: 428.1, within: 1, why: measured 430.5 °C less its offset}
  - {at: 20, fuel_used_1: 1.638, within: 0.005, why: 650 lb/h}
