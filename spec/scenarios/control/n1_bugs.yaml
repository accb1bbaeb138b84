doc: The FMS's N1 limit, and 94 % of it, as throttle use (engine spec 4.6).
duration: 1
start: running
set: {fms_n1_limit_1: 0.95, fms_n1_limit_2: 1.1}
expect:
  - {at: 1, n1_bug_1: 0.9020, n1_bug_reduced_1: 0.7948, within: 0.0002, why: ((N1 - 19.076) / 80.917)^1.62}
  - {at: 1, n1_bug_2: 1.0814, within: 0.0002, why: no higher than the EEC's 104 %}
