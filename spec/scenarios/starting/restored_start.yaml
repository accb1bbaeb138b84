doc: A reloaded flight takes its speeds from the host, and a start lever from a mixture above 0.2 (engine spec 4.2).
duration: 20
start: restored
set: {mixture_1: 0.21, running_1: 1, n1_core_1: 19.27, n2_core_1: 59.78, mixture_2: 0.2, n1_core_2: 9, n2_core_2: 32.1}
expect:
  - {from: 0, start_lever_1: 1, running_1: 1, start_lever_2: 0, running_2: 0}
  - {from: 0, n1_1: 19.27, n2_1: 59.78, within: 0.05}
  - {at: 0, n1_2: 9, n2_2: 32.1, within: 0.01}
  - {at: 6.5, n1_core_2: 7, n2_core_2: 25.9, within: 0.03, why: the next column of the run-down tables}
