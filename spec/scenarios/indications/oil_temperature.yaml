doc: The gauge maps the base oil temperature, and never reads below the air or 0 °C (engine spec 4.9).
duration: 90
set: {oil_heat_model: 0, oil_base_temperature_1: 15, oil_base_temperature_2: 0}
events:
  - {at: 30, set: {oil_base_temperature_1: 81}, flight: {oat_c: -20}}
expect:
  - {at: 30, oil_temperature_1: 33.39, oil_temperature_2: 15, within: 0.01, why: 15 × 69 / 31}
  - {at: 32, oil_temperature_1: 71.34, within: 0.05, why: a lag of 0.4 a second}
  - {at: 90, oil_temperature_1: 102, oil_temperature_2: 0, within: 0.01, why: 69 + 0.66 × 50}
