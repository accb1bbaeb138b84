# Signals and the simvars that they are copied from and to. In a name, # is the engine's number, and {engine_valve}
# is its valve's in ../settings.yaml.

# A simvar that the simulator lacks leaves its signal at the default; the flight waits only for `required` ones.
# `stock_X` stands in for the supply X, and needs no declaration.
read:
  sim_time: {name: SIMULATION TIME, unit: number, required: true}
  # Before a flight is set up every simvar can read zero. Such data is dropped whole.
  stock_ambient_pressure: {name: AMBIENT PRESSURE, unit: pascals, required: true, never_zero: true}
  stock_oat: {name: AMBIENT TEMPERATURE, unit: celsius, required: true}
  stock_tat: {name: TOTAL AIR TEMPERATURE, unit: celsius, required: true}
  stock_pressure_altitude: {name: PRESSURE ALTITUDE, unit: feet, required: true}
  stock_mach: {name: AIRSPEED MACH, unit: mach, required: true}
  stock_on_ground: {name: SIM ON GROUND, unit: bool, required: true}
  stock_elevation: {name: PLANE ALTITUDE, unit: meters}
  stock_radio_height: {name: RADIO HEIGHT, unit: feet}
  stock_indicated_airspeed: {name: AIRSPEED INDICATED, unit: knots}
  stock_ground_speed: {name: GROUND VELOCITY, unit: knots}
  stock_gross_weight: {name: TOTAL WEIGHT, unit: kilograms}
  stock_wind_speed: {name: AMBIENT WIND VELOCITY, unit: knots}
  stock_wind_direction: {name: AMBIENT WIND DIRECTION, unit: degrees}
  stock_heading: {name: PLANE HEADING DEGREES TRUE, unit: degrees}
  sim_density: {name: AMBIENT DENSITY, unit: kilograms per cubic meter}
  sim_precipitation: {name: AMBIENT PRECIP RATE, unit: millimeters of water}
  sim_slewing: {name: IS SLEW ACTIVE, unit: bool}

  stock_flaps: {name: FLAPS HANDLE PERCENT, unit: percent over 100}
  stock_engine_bleed_N: {name: "BLEED AIR ENGINE:#", unit: bool}
  sim_apu_speed: {name: APU PCT RPM, unit: percent over 100}
  sim_apu_bleed: {name: BLEED AIR APU, unit: bool}
  sim_bus_volts: {name: ELECTRICAL MAIN BUS VOLTAGE, unit: volts}
  sim_battery: {name: "ELECTRICAL MASTER BATTERY:1", unit: bool}
  sim_hydraulic_psi_N: {name: "HYDRAULIC PRESSURE:#", unit: psi}
  sim_anti_ice_N: {name: "ENG ANTI ICE:#", unit: bool}

  sim_combustion_N: {name: "GENERAL ENG COMBUSTION:#", unit: bool, required: true}
  sim_n1_N: {name: "TURB ENG N1:#", unit: percent, required: true}
  sim_throttle_N: {name: "GENERAL ENG THROTTLE LEVER POSITION:#", unit: percent over 100, required: true}
  sim_lowest_throttle: {name: THROTTLE LOWER LIMIT, unit: percent over 100}
  sim_mixture_N: {name: "GENERAL ENG MIXTURE LEVER POSITION:#", unit: percent over 100}
  sim_starter_N: {name: "GENERAL ENG STARTER:#", unit: bool}
  sim_ignition_N: {name: "TURB ENG IGNITION SWITCH EX1:#", unit: enum}
  sim_classic_valve_N: {name: "GENERAL ENG FUEL VALVE:#", unit: bool}
  sim_numbered_valve_N: {name: "FUELSYSTEM VALVE SWITCH:{engine_valve}", unit: bool}
  sim_failed_N: {name: "ENG FAILED:#", unit: bool}
  sim_on_fire_N: {name: "ENG ON FIRE:#", unit: bool}

  sim_new_fuel_system: {name: NEW FUEL SYSTEM, unit: bool}
  sim_unlimited_fuel: {name: UNLIMITED FUEL, unit: bool}
  sim_fuel_density: {name: FUEL WEIGHT PER GALLON, unit: pounds}
  sim_total_fuel: {name: FUEL TOTAL QUANTITY, unit: gallons}
  sim_fed_N: {name: "TURB ENG FUEL AVAILABLE:#", unit: bool}

# Read and written by ../coupling/tanks.yaml, which numbers them through both lists. Here # is a tank's number.
tanks:
  unit: gallons
  classic:  # the wings first
    - FUEL TANK LEFT MAIN QUANTITY
    - FUEL TANK RIGHT MAIN QUANTITY
    - FUEL TANK CENTER QUANTITY
    - FUEL TANK CENTER2 QUANTITY
    - FUEL TANK CENTER3 QUANTITY
    - FUEL TANK LEFT AUX QUANTITY
    - FUEL TANK RIGHT AUX QUANTITY
    - FUEL TANK LEFT TIP QUANTITY
    - FUEL TANK RIGHT TIP QUANTITY
    - FUEL TANK EXTERNAL1 QUANTITY
    - FUEL TANK EXTERNAL2 QUANTITY
  numbered: {count: 12, quantity: "FUELSYSTEM TANK QUANTITY:#", capacity: "FUELSYSTEM TANK CAPACITY:#"}

# Besides TITLE and two L-vars, all that the dormant standalone module reads.
watched:
  sim_engine_count: {name: NUMBER OF ENGINES, unit: number}
  sim_engine_type: {name: ENGINE TYPE, unit: enum}

# By the signal that asks for the write. Each is one call, or one for each engine if that signal ends in _N.
write:
  write_throttles:
    throttle_to_sim_N: {name: "GENERAL ENG THROTTLE LEVER POSITION:#", unit: percent over 100}
  write_combustion_N:
    running_N: {name: "GENERAL ENG COMBUSTION EX1:#", unit: bool}
  write_mixture_N:
    running_N: {name: "GENERAL ENG MIXTURE LEVER POSITION:#", unit: percent over 100}
  write_spools_N:
    n1_to_sim_N: {name: "TURB ENG CORRECTED N1:#", unit: percent}
    n2_to_sim_N: {name: "TURB ENG CORRECTED N2:#", unit: percent}
  write_indications:
    smooth_egt_N: {name: "GENERAL ENG EXHAUST GAS TEMPERATURE:#", unit: celsius}
    smooth_oil_temperature_N: {name: "GENERAL ENG OIL TEMPERATURE:#", unit: celsius}
    smooth_oil_pressure_N: {name: "GENERAL ENG OIL PRESSURE:#", unit: psi}
