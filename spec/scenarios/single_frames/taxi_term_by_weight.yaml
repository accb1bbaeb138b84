doc: The taxi term takes thrust away by weight, speed and N1; a stopped engine's 41.11 lbf shows it (engine spec 4.10).
duration: 5
frame_rate: 10
profile: faithful
set: {gross_weight: 70000}
events:
  - {at: 1, set: {gross_weight: 55000}}
  - {at: 2, set: {ground_speed: 2.5}}
  - {at: 3, set: {ground_speed: 0, n1_1: 30}}
  - {at: 4, set: {ground_speed: 5, reverser_2: 0.25}}
expect:
  - {at: 1, thrust_1: 4.522, within: 0.005, why: 3700 × 300 / 27000 lbf less 89 %}
  - {at: 2, thrust_1: 22.817, within: 0.005, why: less half of 89 %}
  - {at: 3, thrust_1: 31.964, within: 0.005, why: less a quarter of 89 %}
  - {at: 3.1, thrust_1: 31.964, within: 0.005, why: "the gauge lags to 27 % N1, halfway from 19 to 35 %"}
  - {at: 4.1, thrust_2: 20.556, within: 0.005, why: the sleeve is halfway to no thrust}
