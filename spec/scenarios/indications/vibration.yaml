doc: Vibration falls from idle to 37 % N1, and rises slowly above (engine spec 4.8.8).
duration: 4
start: running
set: {thrust_lever_2: 1}
events:
  - {at: 2, set: {vibration_1: 0}}
expect:
  - {at: 2, vibration_1: 1.604, within: 0.002, why: 1.81 - 0.6 × 9.27 / 27}
  - {at: 2, vibration_2: 1.466, within: 0.002, why: 1.21 + 0.26 × 67 / 68}
  - {at: 2.333, vibration_1: 1.045, within: 0.003, why: 1.604 × (1 - 0.9^10)}
