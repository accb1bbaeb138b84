doc: In the faithful profile the same flight begins at ground idle speeds, and sags before it recovers.
duration: 70
profile: faithful
start: running
flight: {altitude_ft: 35000, mach: 0.8}
set: {thrust_lever_1: 0.7}
expect:
  - {at: 0, n1_1: 19.5, n2_1: 58.5, within: 0.25, why: engine spec 4.2}
  - {ever: n2_core_1 < 49 and n1_core_1 < 11, why: N2 48 % and N1 10 %}
  - {at: 70, n1_1: 86.8, within: 0.1, why: the tuning guide's cruise}
