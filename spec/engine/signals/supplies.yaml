# What the aircraft's other systems give the engines. Every default is healthy, with no start air.
enums:
  FuelSelector:
    doc: The tank that feeds an engine.
    values: {NONE: 0, LEFT: 1, CENTRE: 2, RIGHT: 3, ANY: 4}

inputs:
  ground_air: {type: bool, group: supply, doc: An air start unit is connected and blowing.}
  ground_air_pressure: {default: 48, unit: psi, range: [0, 100], group: supply, doc: The air start unit's pressure.}
  apu_bleed: {range: [0, 1], group: supply, doc: "The APU's bleed valve, open with the APU running."}
  apu_established: {default: 1, range: [0, 1], group: supply, doc: How far the APU's air flow has built up.}
  engine_bleed_N: {type: bool, default: true, group: supply, doc: "The engine's bleed air is on, for the default duct pressure."}
  duct_pressure_N:
    default: -1
    unit: psi
    range: [-1, 100]
    group: supply
    doc: The bleed duct's pressure on this side. Below 0 it follows from the sources that are on.
  isolation_valve: {default: 1, range: [0, 1], group: supply, doc: The valve between the two bleed ducts.}
  pack_left: {range: [0, 1], group: supply, doc: The left pack's valve.}
  pack_right: {range: [0, 1], group: supply, doc: The right pack's valve.}

  fuel_available_N: {type: bool, default: true, group: supply, doc: Fuel reaches this engine's spar valve.}
  fuel_selector_N: {type: FuelSelector, default: ANY, group: supply, doc: The tank that feeds this engine.}
  left_tank: {default: 3900, unit: kg, range: [0, 200000], group: supply, doc: Fuel in the left main tank.}
  centre_tank: {unit: kg, range: [0, 200000], group: supply, doc: Fuel in the centre tank.}
  right_tank: {default: 3900, unit: kg, range: [0, 200000], group: supply, doc: Fuel in the right main tank.}
  boost_pump_N: {type: bool, default: true, group: supply, doc: A pump on this side runs in a tank with fuel.}
  crossfeed: {type: bool, group: supply, doc: The crossfeed valve is open.}

  battery_bus: {type: bool, default: true, group: supply, doc: The battery bus is powered.}
  hot_battery_bus: {type: bool, default: true, group: supply, doc: "The hot battery bus, which opens the fuel valves."}
  transfer_bus_N: {type: bool, default: true, group: supply, doc: "This side's AC transfer bus, for the left igniter."}
  standby_bus: {type: bool, default: true, group: supply, doc: "The AC standby bus, for both right igniters."}

  hydraulics_N: {type: bool, default: true, group: supply, doc: System A (engine 1) or B (engine 2) has pressure.}
  standby_hydraulics: {type: bool, default: true, group: supply, doc: The standby system has pressure.}

  flaps: {range: [0, 1], group: supply, doc: "The flap handle: 0 up, 0.625 flaps 15, 1 flaps 40."}
  fms_n1_limit_N: {default: 1, range: [0, 1.1], group: supply, doc: The FMS's N1 limit as a share of 100 %.}
  throttle_override: {type: bool, group: supply, doc: "Something else owns the levers, so reverse commands are ignored."}
