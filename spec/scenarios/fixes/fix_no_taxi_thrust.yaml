doc: Thrust on the ground is the engine's own. Without the fix a taxi term is added (engine spec 4.10).
duration: 2
start: running
set: {thrust_lever_1: 0.5}
events:
  - {at: 1, set: {fix_no_taxi_thrust: 0}}
expect:
  - {at: 1, thrust_1: 12350, within: 124, why: the tuning guide's figure within 1 %}
  - {at: 2, thrust_1: 13382, within: 124, why: 11800 N × (90 - 74.44) / 40 more}
