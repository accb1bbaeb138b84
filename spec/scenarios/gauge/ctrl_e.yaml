doc: Ctrl+E starts both engines in turn with no air connected, and auto-shutdown stops them.
backend: gauge
duration: 130
frame_rate: 10
events:
  - {at: 1, key_event: ENGINE_AUTO_START}
  - {at: 125, key_event: ENGINE_AUTO_SHUTDOWN}
expect:
  - {at: 124, n2_1: 59.78, n2_2: 59.78, sim_n1_1: 19.27, sim_n1_2: 19.27, within: 0.05, why: measured idle}
  - {at: 124, start_lever_1: 1, start_lever_2: 1, sim_running_1: 1, sim_running_2: 1}
  - {from: 126, running_1: 0, running_2: 0, sim_running_1: 0, sim_running_2: 0}
