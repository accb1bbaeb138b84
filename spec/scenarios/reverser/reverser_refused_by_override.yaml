doc: While something else owns the levers, the reverse commands are ignored (engine spec 4.14).
duration: 10
start: running
set: {throttle_override: 1}
events:
  - {at: 1, set: {reverse_toggle_1: 1, reverse_hold_2: 1}}
  - {at: 4, set: {reverse_hold_2: 0}}
  - {at: 5, set: {throttle_override: 0}}
  - {at: 7, set: {reverse_toggle_1: 1}}
expect:
  - {to: 7, reverse_selected_1: 0, reverse_selected_2: 0, reverser_1: 0, reverser_2: 0}
  - {at: 10, reverser_1: 1}
