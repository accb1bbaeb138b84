doc: With no hydraulic pressure the sleeve stays shut and the engine stays at idle (engine spec 4.14).
duration: 10
start: running
set: {hydraulics_2: 0, standby_hydraulics: 0}
events:
  - {at: 1, set: {reverse_lever_1: 1, reverse_lever_2: 1}}
expect:
  - {from: 0, reverser_2: 0, reverse_interlock_released_2: 0}
  - {from: 0, n1_2: 19.27, within: 0.05, why: measured idle}
  - {from: 2.9, reverser_1: 1, why: system A still works}
