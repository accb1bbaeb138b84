doc: In flight the EEC warns of a hot start but does not end it (engine spec 4.11.4).
duration: 70
flight: {altitude_ft: 10000, mach: 0.6}
set: {start_switch_1: FLT, start_lever_1: 1, fail_hot_start_1: 1}
expect:
  - {ever: hot_start_alert_1 == OVER_LIMIT, never: start_aborted_1 == 1}
  - {from: 3, running_1: 1}
