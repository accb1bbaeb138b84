doc: Single frames of the second-order EGT follower, about the measured idle of 428 °C (engine spec 8.1, 10.2).
duration: 5
frame_rate: 10
start: running
events:
  - {at: 1, set: {egt_1: 100, egt_rate_1: 95, egt_2: 328, egt_rate_2: 0}}
  - {at: 2, set: {egt_1: 600, egt_rate_1: 50, egt_2: 432, egt_rate_2: -80}}
  - {at: 3, set: {egt_1: 900, egt_rate_1: -99}}
  - {at: 4, set: {throttle_use_1: 1, thrust_lever_1: 1}}
  - {at: 4.5, set: {egt_1: 300, egt_rate_1: 50}}
expect:
  - {at: 1.1, egt_rate_1: 100, egt_1: 110, within: 0.001, why: the rate stops at 100 °C/s}
  - {at: 1.1, egt_rate_2: 3, within: 0.06, why: 100 °C to go × 0.1 / 0.1 s × 0.3 × 0.1 s}
  - {at: 2.1, egt_rate_1: 42.22, within: 0.05, why: "(50 - 222 × 0.02503) × 0.95, braked when 100 °C over"}
  - {at: 2.1, egt_2: 428, within: 2, why: a fall stops at the target}
  - {at: 2.1, egt_rate_2: 0}
  - {at: 3.1, egt_rate_1: -100, egt_1: 890, within: 0.001}
  - {at: 4.6, egt_rate_1: 0, why: a plain lag towards a target above 550 °C}
