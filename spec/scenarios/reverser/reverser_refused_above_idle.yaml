doc: The toggle and the hold need the thrust lever under 0.01, and then close it (engine spec 4.14).
duration: 10
start: running
set: {thrust_lever_1: 0.011, thrust_lever_2: 0.009}
events:
  - {at: 1, set: {reverse_toggle_1: 1, reverse_toggle_2: 1}}
  - {at: 5, set: {reverse_hold_1: 1}}
expect:
  - {from: 0, reverse_selected_1: 0, reverser_1: 0}
  - {from: 2.9, reverser_2: 1, thrust_lever_2: 0}
