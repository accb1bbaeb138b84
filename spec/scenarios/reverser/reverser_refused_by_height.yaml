doc: The sleeve stays shut at 10 ft of radio height, and opens below (engine spec 4.14).
duration: 10
start: running
flight: {altitude_ft: 10, mach: 0.2, on_ground: false}
events:
  - {at: 1, set: {reverse_lever_1: 1}}
  - {at: 4, set: {reverse_lever_1: 0}}
  - {at: 5, flight: {altitude_ft: 9.9}, set: {reverse_lever_1: 1}}
  - {at: 8, flight: {altitude_ft: 100}, set: {reverse_lever_1: 0}}
expect:
  - {to: 5, reverser_1: 0, reverser_commanded_1: 0}
  - {at: 7, reverser_1: 1}
  - {at: 9, reverser_1: 0.5, within: 0.02, why: it stows at any height}
