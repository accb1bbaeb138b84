doc: Reverse cannot be selected in flight. Without the fix the sleeve stays shut, but the engine is held at idle.
duration: 20
start: running
flight: {altitude_ft: 500, mach: 0.22, on_ground: false}
events:
  - {at: 1, set: {reverse_toggle_1: 1}}
  - {at: 2, set: {fix_reverse_in_flight: 0, reverse_toggle_2: 1}}
  - {at: 3, set: {thrust_lever_1: 0.5, thrust_lever_2: 0.5}}
expect:
  - {at: 20, reverse_selected_1: 0, n1_1: 74.44, within: 0.02}
  - {at: 20, reverse_selected_2: 1, n1_2: 28.81, within: 0.05, why: flight idle}
  - {from: 0, reverser_1: 0, reverser_2: 0}
