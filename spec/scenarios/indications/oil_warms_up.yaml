doc: The oil warms with N2, and stays short of the 165 °C that would seize the engine.
duration: 900
set: {quick_start_1: 1, thrust_lever_1: 0.95, quick_start_2: 1}
flight: {oat_c: 50}
expect:
  - {at: 900, always: oil_temperature_1 > oil_temperature_2 and oil_temperature_2 > 50}
  - {always: oil_temperature_1 < 165}
