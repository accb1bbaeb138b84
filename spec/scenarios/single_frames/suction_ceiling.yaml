doc: Suction feed starts to fail just above 8,500 m, and soonest from 12,500 m (engine spec 4.12).
duration: 6
start: running
flight: {altitude_ft: 27900, mach: 0.78}
set: {boost_pump_1: 0}
events:
  - {at: 2, flight: {altitude_ft: 41100}, set: {boost_pump_2: 0}}
expect:
  - {at: 2, suction_timer_1: 134, within: 16, why: "120 to 150 s, less the 2 s gone"}
  - {at: 2.6, suction_timer_2: 27, within: 15.5, why: 12 to 42 s}
