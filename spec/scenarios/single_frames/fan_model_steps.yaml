doc: Single frames of the fan model, which lags N1 only below 45 rad/s (engine spec 4.8.9).
duration: 3
frame_rate: 10
events:
  # With no unlagged N1, the gauge falls by a tenth in the frame.
  - {at: 1, set: {n1_1: 5, n1_2: 20}}
  - {at: 2, set: {n1_1: 0.008, fan_rate_1: 1, n1_2: 9.6, fan_rate_2: 0}}
expect:
  - {at: 1.1, fan_rate_1: 1.5851, within: 0.001, why: 0.065 of the way to 4.5 / 0.1845273}
  - {at: 1.1, fan_rate_2: 97.547, fan_angle_2: 198.94, within: 0.01, why: 5.73 × 97.547 less a turn}
  - {at: 2.1, fan_rate_1: 0.935, within: 0.0001}
  - {at: 2.1, fan_rate_2: 46.822, within: 0.01}
