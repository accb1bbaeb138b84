doc: In a slew at 30,000 ft and Mach 0.1, N2 reads normally. Without the fix it is halved.
duration: 6
start: running
flight: {altitude_ft: 30000, mach: 0.1}
set: {thrust_lever_1: 0.25}
events:
  - {at: 5, set: {fix_slow_high_n2: 0}}
expect:
  - {to: 5, always: n2_1 > 72 and n2_2 > 72, why: flight idle or more}
  - {at: 5.033, always: n2_core_2 > 34 and n2_core_2 < 40, why: half of 72.1 to 79 %}
