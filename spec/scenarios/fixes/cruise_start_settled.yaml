doc: A flight that begins in cruise is steady at its thrust lever from the first frame.
duration: 30
start: running
flight: {altitude_ft: 35000, mach: 0.8}
set: {thrust_lever_1: 0.7}
expect:
  - {from: 0, n1_1: 86.8, n2_1: 92.13, n1_2: 40.32, n2_2: 72.1, within: 0.1, why: the tuning guide's cruise and idle}
  - {from: 0, thrust_1: 4240, within: 42}
  - {from: 0, thrust_2: -50, within: 30}
  - {from: 0, idle_mode_1: FLIGHT, running_1: 1, running_2: 1}
