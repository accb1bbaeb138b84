doc: The reverse lever selects reverse from 0.06, and leaves it only at 0 (engine spec 4.14).
duration: 12
start: running
events:
  - {at: 0, set: {reverse_lever_1: 0.05, reverse_lever_2: 0.06}}
  - {at: 3, set: {reverse_lever_2: 0.03}}
  - {at: 6, set: {reverse_lever_2: 0}}
expect:
  - {from: 0, reverse_selected_1: 0, reverser_1: 0}
  - {from: 1.9, to: 6, reverse_selected_2: 1, reverser_commanded_2: 1, reverser_2: 1}
  - {at: 7, reverser_2: 0.5, within: 0.02, why: 2 s to stow}
