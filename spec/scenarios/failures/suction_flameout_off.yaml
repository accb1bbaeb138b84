doc: With `suction_flameout` off, an aircraft that has no boost pumps can cruise.
duration: 120
start: running
flight: {altitude_ft: 35000, mach: 0.78}
set: {suction_flameout: 0, boost_pump_1: 0, boost_pump_2: 0}
expect:
  - {from: 0, running_1: 1, running_2: 1}
