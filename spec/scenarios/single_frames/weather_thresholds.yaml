doc: Which weather starts the rain timer, and that it holds the engine off for its last 10 s (engine spec 4.12).
duration: 22
start: running
flight: {altitude_ft: 5000, mach: 0.4}
set: {start_switch_1: GRD, precipitation: 0.19, tat: -5}
events:
  - {at: 2, set: {precipitation: 0.21, tat: -12.5}}
  - {at: 4, set: {tat: 0.5}}
  - {at: 6, set: {tat: -11.5}}
  - {at: 8, set: {precipitation: 0}}
  - {at: 10, set: {precipitation: 0.71, tat: 20}}
  - {at: 12, set: {rain_timer_1: 15}}
expect:
  - {to: 6, rain_timer_1: 0}
  - {at: 8, always: rain_timer_1 > 140, why: at least 80 s × 1.79}
  - {at: 10, rain_timer_1: 0}
  - {at: 12, always: rain_timer_1 > 85, why: at least 80 s × 1.1}
  - {first: running_1 == 0, at: 17, within: 0.55}
