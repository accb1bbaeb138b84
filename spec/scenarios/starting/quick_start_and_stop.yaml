doc: The commands that put an engine at idle, or stop it cold, at once.
duration: 20
events:
  - {at: 1, set: {quick_start_1: 1}}
  - {at: 10, set: {quick_stop_1: 1}}
expect:
  - {from: 1.1, to: 10, running_1: 1, start_lever_1: 1, quick_start_1: 0}
  - {from: 1.1, to: 10, n1_1: 19.27, n2_1: 59.78, oil_pressure_1: 26.16, within: 0.05, why: measured idle}
  - {from: 1.1, to: 10, egt_1: 428.1, within: 1, why: measured 430.5 °C less its offset}
  - {from: 10.1, running_1: 0, start_lever_1: 0, quick_stop_1: 0, n1_1: 0, n2_1: 0, egt_1: 15, fuel_enabled_1: 1}
  - {from: 0, running_2: 0, n2_2: 0}
