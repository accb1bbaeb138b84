# What is fixed when the modules are built. The run-time settings are declared in coupling/settings.yaml.
lvar_prefix: LU737_

# The standalone module wakes for an aircraft whose title contains one of these, in any letter case.
aircraft_titles: []

# The numbers that flight_model.cfg gives to tanks and valves, if the aircraft uses the new fuel system.
fuel_system:
  wing_tanks: [1, 2]
  centre_tank: 3
  engine_valves: [1, 2]

# Other defaults for any setting or option, such as `throttle_axis_back_1: -15000`.
defaults: {}
