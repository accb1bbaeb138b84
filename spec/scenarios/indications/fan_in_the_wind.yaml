doc: Wind along the parked aircraft turns the fan, but not the core (engine spec 4.8.6, 4.8.9).
duration: 70
set: {wind_speed: 6, heading: 90, wind_direction: 90}
events:
  - {at: 2, set: {wind_speed: 32, wind_direction: 180}}
  - {at: 4, set: {wind_direction: 150}}
  - {at: 6, set: {wind_direction: 270}}
  - {at: 40, set: {wind_speed: 80}}
expect:
  - {to: 4, n1_1: 0, fan_rate_1: 0, fan_angle_1: 0, why: "under Mach 0.01, then a crosswind"}
  - {at: 6, n1_core_1: 1.245, within: 0.003, why: 7.51 × (16 × 0.514 / 330 - 0.01) / 0.09}
  - {at: 40, n1_1: 3.325, within: 0.003, why: a tail wind counts as well}
  - {at: 40, fan_rate_1: 18.02, within: 0.02, why: N1 / 0.1845}
  - {at: 70, n1_1: 7.51, within: 0.003, why: no more than Mach 0.1}
  - {from: 0, n2_1: 0}
