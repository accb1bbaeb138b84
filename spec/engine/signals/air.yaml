# What the simulator says about the air and the aircraft. The defaults are parked at sea level on a standard day.
inputs:
  pressure_altitude: {unit: ft, range: [-5000, 100000], group: air, doc: Pressure altitude.}
  elevation: {unit: m, range: [-2000, 31000], group: air, doc: True height above sea level.}
  radio_height: {unit: ft, range: [-100, 110000], group: air, doc: Height above the ground.}
  on_ground: {type: bool, default: true, group: air, doc: The wheels are on the ground.}
  mach: {range: [0, 3], group: air, doc: Mach number.}
  indicated_airspeed: {unit: kt, range: [-100, 2000], group: air, doc: Indicated airspeed.}
  ground_speed: {unit: kt, range: [0, 2000], group: air, doc: Speed over the ground.}
  ambient_pressure: {default: 101325, unit: Pa, range: [1000, 130000], group: air, doc: Static pressure.}
  oat: {default: 15, unit: °C, range: [-120, 100], group: air, doc: Static air temperature.}
  tat: {default: 15, unit: °C, range: [-120, 500], group: air, doc: Total air temperature.}
  density_ratio: {default: 1, range: [0, 2.5], group: air, doc: Air density over 1.225 kg/m³.}
  gross_weight: {default: 65000, unit: kg, range: [0, 700000], group: air, doc: The aircraft's mass.}
  wind_speed: {unit: kt, range: [0, 400], group: air, doc: Wind speed.}
  wind_direction: {unit: °, range: [-360, 360], group: air, doc: "Where the wind comes from, true."}
  heading: {unit: °, range: [-360, 360], group: air, doc: True heading.}
  precipitation: {range: [0, 1], group: air, doc: "Rain or snow on the aircraft, up to the heaviest."}
  hail: {range: [0, 1], group: supply, doc: "Hail on the aircraft, up to the heaviest."}
  inlet_ice_N: {range: [0, 1], group: supply, doc: Ice on the inlet.}
