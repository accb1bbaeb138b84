doc: A flight's random factor shortens engine 1's spool-up below 33 %, which splits N1 in a slam (engine spec 4.6).
duration: 11
start: running
set: {spool_time_factor_1: 0.92}
events:
  - {at: 1, set: {thrust_lever_1: 1, thrust_lever_2: 1}}
expect:
  - {at: 6, n1_commanded_1: 30.14, n1_commanded_2: 29.27, within: 0.03, why: 2 / 0.92 and 2 %/s}
  - {at: 11, n1_commanded_1: 67.3, n1_commanded_2: 58.2, within: 0.6, why: 0.55 s ahead at 16.7 %/s}
