doc: A pulled fire handle keeps the sleeve shut (engine spec 4.14).
duration: 5
start: running
set: {fire_handle_1: 1}
events:
  - {at: 1, set: {reverse_lever_1: 1, reverse_lever_2: 1}}
expect:
  - {from: 0, reverser_1: 0}
  - {from: 2.9, reverser_2: 1}
