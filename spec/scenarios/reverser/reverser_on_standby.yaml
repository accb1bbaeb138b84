doc: On standby hydraulics alone the sleeve takes 9.6 s to open and 12 s to stow (engine spec 4.14).
duration: 26
start: running
set: {hydraulics_1: 0}
events:
  - {at: 1, set: {reverse_lever_1: 0.06, reverse_lever_2: 0.06}}
  - {at: 12, set: {reverse_lever_1: 0}}
expect:
  - {at: 5.8, reverser_1: 0.5, reverser_2: 1, within: 0.004}
  - {at: 18, reverser_1: 0.5, within: 0.004}
  - {at: 24.1, reverser_1: 0}
