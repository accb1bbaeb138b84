doc: A start on ground air, idle and shutdown, against 17 measured moments (engine spec 8.1).
duration: 180
profile: faithful
set:
  ground_air: 1
  egt_offset_1: 2.4
  # In the measurement the simulator's light-off and stop were injected; the fuel supply stands in for that.
  fuel_available_1: 0
events:
  - {at: 12.367, set: {start_switch_1: GRD}}
  - {at: 27.067, set: {start_lever_1: 1}}
  - {at: 37.3, set: {fuel_available_1: 1}}
  - {at: 117.4, set: {start_lever_1: 0, fuel_available_1: 0}}
expect:
  - {at: 12.4, n2_1: 0, n1_1: 0, n2_core_1: 0, oil_pressure_1: 0, within: 0.05}
  - {at: 17.0, n2_1: 4.21, n1_1: 0.01, n2_core_1: 5.36, oil_pressure_1: 0, within: 0.05}
  - {at: 27.0, n2_1: 16.20, n1_1: 0.35, n2_core_1: 17.36, oil_pressure_1: 0, within: 0.05}
  - {at: 36.3, n2_1: 27.28, n1_1: 1.77, n2_core_1: 28.01, oil_pressure_1: 4.38, within: 0.05}
  - {at: 38.3, n2_1: 28.54, n1_1: 2.06, n2_core_1: 29.59, oil_pressure_1: 4.97, within: 0.05}
  - {at: 42.3, n2_1: 34.30, n1_1: 3.69, n2_core_1: 35.79, oil_pressure_1: 9.37, within: 0.05}
  - {at: 48.3, n2_1: 43.60, n1_1: 7.72, n2_core_1: 45.09, oil_pressure_1: 16.13, within: 0.05}
  - {at: 54.3, n2_1: 52.90, n1_1: 14.01, n2_core_1: 54.39, oil_pressure_1: 21.52, within: 0.05}
  - {at: 56.3, n2_1: 56.00, n1_1: 16.70, n2_core_1: 57.49, oil_pressure_1: 23.32, within: 0.05}
  - {at: 58.3, n2_1: 59.10, n1_1: 19.73, n2_core_1: 60.59, oil_pressure_1: 25.26, within: 0.05}
  - {at: 60.3, n2_1: 60.43, n1_1: 20.48, n2_core_1: 59.78, oil_pressure_1: 27.03, within: 0.05}
  - {at: 66.3, n2_1: 59.78, n1_1: 19.27, n2_core_1: 59.78, oil_pressure_1: 26.16, within: 0.05}
  - {at: 117.3, n2_1: 59.78, n1_1: 19.27, n2_core_1: 59.78, oil_pressure_1: 26.16, within: 0.05}
  - {at: 121.4, n2_1: 52.31, n1_1: 15.70, n2_core_1: 49.98, oil_pressure_1: 21.18, within: 0.05}
  - {at: 133.4, n2_1: 30.17, n1_1: 8.13, n2_core_1: 29.23, oil_pressure_1: 5.75, within: 0.05}
  - {at: 149.4, n2_1: 18.73, n1_1: 4.85, n2_core_1: 18.26, oil_pressure_1: 0, within: 0.05}
  - {at: 177.4, n2_1: 9.61, n1_1: 2.84, n2_core_1: 9.37, oil_pressure_1: 0, within: 0.05}

  - {at: 12.4, egt_1: 17.4, within: 1}
  - {at: 17.0, egt_1: 17.4, within: 1}
  - {at: 27.0, egt_1: 17.4, within: 1}
  - {at: 36.3, egt_1: 17.4, within: 1}
  - {at: 38.3, egt_1: 20.5, within: 1}
  - {at: 42.3, egt_1: 125.7, within: 1}
  - {at: 48.3, egt_1: 270.8, within: 1}
  - {at: 54.3, egt_1: 415.4, within: 1}
  - {at: 56.3, egt_1: 464.2, within: 1}
  - {at: 58.3, egt_1: 460.0, within: 1}
  - {at: 60.3, egt_1: 451.3, within: 1}
  - {at: 66.3, egt_1: 438.1, within: 1}
  - {at: 117.3, egt_1: 430.5, within: 1}
  - {at: 121.4, egt_1: 281.6, within: 1}
  - {at: 133.4, egt_1: 178.5, within: 1}
  - {at: 149.4, egt_1: 149.8, within: 1}
  - {at: 177.4, egt_1: 125.7, within: 1}

  - {at: 12.4, fuel_flow_1: 0, within: 0.001}
  - {at: 17.0, fuel_flow_1: 0, within: 0.001}
  - {at: 27.0, fuel_flow_1: 0, within: 0.001}
  - {at: 36.3, fuel_flow_1: 0, within: 0.001}
  - {at: 38.3, fuel_flow_1: 0.065, within: 0.001}
  - {at: 42.3, fuel_flow_1: 0.082, within: 0.001}
  - {at: 48.3, fuel_flow_1: 0.082, within: 0.001}
  - {at: 54.3, fuel_flow_1: 0.094, within: 0.001}
  - {at: 56.3, fuel_flow_1: 0.101, within: 0.001}
  - {at: 58.3, fuel_flow_1: 0.098, within: 0.001}
  - {at: 60.3, fuel_flow_1: 0.092, within: 0.001}
  - {at: 66.3, fuel_flow_1: 0.082, within: 0.001}
  - {at: 117.3, fuel_flow_1: 0.082, within: 0.001}
  - {at: 121.4, fuel_flow_1: 0, within: 0.001}
  - {at: 133.4, fuel_flow_1: 0, within: 0.001}
  - {at: 149.4, fuel_flow_1: 0, within: 0.001}
  - {at: 177.4, fuel_flow_1: 0, within: 0.001}

  - {at: 12.4, start_switch_position_1: 1, start_valve_1: 0, ignition_1: 0, within: 0.01}
  - {at: 17.0, start_switch_position_1: 0, start_valve_1: 1.0, ignition_1: 0, within: 0.01}
  - {at: 27.0, start_switch_position_1: 0, start_valve_1: 1.0, ignition_1: 0, within: 0.01}
  - {at: 36.3, start_switch_position_1: 0, start_valve_1: 1.0, ignition_1: 2, within: 0.01}
  - {at: 38.3, start_switch_position_1: 0, start_valve_1: 1.0, ignition_1: 2, within: 0.01}
  - {at: 42.3, start_switch_position_1: 0, start_valve_1: 1.0, ignition_1: 2, within: 0.01}
  - {at: 48.3, start_switch_position_1: 0, start_valve_1: 1.0, ignition_1: 2, within: 0.01}
  - {at: 54.3, start_switch_position_1: 0, start_valve_1: 1.0, ignition_1: 2, within: 0.01}
  - {at: 56.3, start_switch_position_1: 1, start_valve_1: 0.83, ignition_1: 3, within: 0.01}
  - {at: 58.3, start_switch_position_1: 1, start_valve_1: 0.03, ignition_1: 0, within: 0.01}
  - {at: 60.3, start_switch_position_1: 1, start_valve_1: 0, ignition_1: 0, within: 0.01}
  - {at: 66.3, start_switch_position_1: 1, start_valve_1: 0, ignition_1: 0, within: 0.01}
  - {at: 117.3, start_switch_position_1: 1, start_valve_1: 0, ignition_1: 0, within: 0.01}
  - {at: 121.4, start_switch_position_1: 1, start_valve_1: 0, ignition_1: 0, within: 0.01}
  - {at: 133.4, start_switch_position_1: 1, start_valve_1: 0, ignition_1: 0, within: 0.01}
  - {at: 149.4, start_switch_position_1: 1, start_valve_1: 0, ignition_1: 0, within: 0.01}
  - {at: 177.4, start_switch_position_1: 1, start_valve_1: 0, ignition_1: 0, within: 0.01}
