doc: Ten minutes at idle at sim rate 16, with a pause of each kind, burn ten minutes' fuel.
backend: gauge
duration: 600
start: running
frame_rate: 20
sim_rate: 16
events:
  - {at: 100, pause: 1, frames: 100}
  - {at: 200, pause: 4, frames: 100}
  - {at: 300, pause: 8, frames: 100}
expect:
  - {at: 600, fuel_used_1: 49.2, fuel_used_2: 49.2, within: 0.25, why: 0.082 kg/s}
  - {at: 600, sim_fuel_kg: 7701.6, within: 0.5, why: "the same, from 7,800 kg"}
