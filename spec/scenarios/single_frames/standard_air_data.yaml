doc: The test stand against the ICAO standard atmosphere, on both sides of the tropopause and along a ramp.
duration: 12
frame_rate: 10
flight: {altitude_ft: 35000, mach: 0.78}
events:
  - {at: 1, flight: {altitude_ft: 41000}}
  - {at: 2, flight: {altitude_ft: 31000, mach: 0.58, over: 8}}
expect:
  - {at: 1, ambient_pressure: 23842, within: 1}
  - {at: 1, oat: -54.34, indicated_airspeed: 264.42, within: 0.02}
  - {at: 2, ambient_pressure: 17874, within: 1}
  - {at: 2, oat: -56.5, indicated_airspeed: 230.05, within: 0.02}
  - {at: 6, pressure_altitude: 36000, within: 1}
  - {at: 6, mach: 0.68, within: 0.001}
  - {from: 10.1, pressure_altitude: 31000, mach: 0.58}
