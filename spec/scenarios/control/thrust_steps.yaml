doc: The thrust lever steps from idle to 0.25, to full and back, parked at sea level (engine spec 8.2).
duration: 90
start: running
events:
  - {at: 1, set: {thrust_lever_1: 0.25}}
  - {at: 30, set: {thrust_lever_1: 1}}
  - {at: 60, set: {thrust_lever_1: 0}}
expect:
  - {from: 1.1, to: 30, n1_requested_1: 55.17, effective_lever_1: 0.25, within: 0.01, why: 19.08 + 84.92 × 0.25^(1/1.62)}
  - {at: 6, n1_commanded_1: 29.27, n1_1: 27.35, within: 0.03, why: "2 %/s, and the gauge's 1 s lag"}
  - {at: 9, n1_commanded_1: 35.68, within: 0.05, why: faster with N1² from 33 to 40 %}
  - {at: 10, n1_commanded_1: 41.53, within: 0.2}
  - {at: 30, n1_1: 55.17, n2_1: 85.87, within: 0.02}
  - {at: 32, n1_commanded_1: 88.5, n1_1: 74.5, within: 0.03, why: 16.7 %/s}
  - {at: 60, n1_1: 104, n1_limit_1: 104, n2_1: 100.8, within: 0.02, why: 12600 + 44 / 48 × 2155 rpm}
  - {at: 60, thrust_1: 26980, within: 270, why: the tuning guide's figure within 1 %}
  - {at: 68, n1_commanded_1: 54, within: 0.03, why: 6.25 %/s}
  - {at: 73, n1_commanded_1: 26.43, within: 0.05, why: 4 %/s below 33 %}
  - {at: 90, n1_1: 19.27, n2_1: 59.78, within: 0.05, why: measured idle}
  - {from: 0, n1_2: 19.27, within: 0.05}
