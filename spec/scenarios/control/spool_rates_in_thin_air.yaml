doc: In the thinnest air the spool rates are half as fast again, except acceleration below 33 % (engine spec 4.6).
duration: 45
start: running
set: {density_ratio: 0.2}
events:
  - {at: 1, set: {thrust_lever_1: 1, thrust_lever_2: 0.25}}
  - {at: 15, set: {thrust_lever_2: 1}}
  - {at: 30, set: {thrust_lever_1: 0}}
expect:
  - {at: 6, n1_commanded_1: 29.27, within: 0.03, why: still 2 %/s}
  - {at: 16, n1_commanded_2: 80.17, within: 0.03, why: 55.17 + 25 %/s}
  - {at: 34, n1_commanded_1: 66.5, within: 0.03, why: 104 - 9.375 %/s}
  - {at: 39, n1_commanded_1: 24.35, within: 0.05, why: 6 %/s below 33 %}
