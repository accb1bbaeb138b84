doc: With the EEC failed nothing ends a hot start, and the alert turns steady from 725 °C (engine spec 4.11.4).
duration: 60
set: {ground_air: 1, fail_hot_start_1: 1, fail_eec_1: 1}
events:
  - {at: 0, set: {start_switch_1: GRD}}
  - {at: 22, set: {start_lever_1: 1}}
expect:
  - {from: 25, running_1: 1, start_aborted_1: 0}
  - {ever: hot_start_alert_1 == OVER_LIMIT and egt_1 < 727, never: hot_start_alert_1 == OVER_LIMIT and egt_1 < 725}
  - {never: egt_1 >= 725 and hot_start_alert_1 != OVER_LIMIT}
  - {from: 25, never: egt_1 >= 725 and start_red_line_1 == 0, why: the red line stays while EGT is over it}
  - {at: 43, egt_1: 938, within: 5, why: 15 + 3 × 307.6 at 55.2 % N2}
