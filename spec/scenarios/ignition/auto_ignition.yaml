doc: The AUTO option ignites with flaps out below 18,000 ft, or with engine anti-ice on (engine spec 4.11.2).
duration: 6
start: running
flight: {altitude_ft: 17990, mach: 0.5}
set: {auto_ignition: 1}
events:
  - {at: 1, set: {flaps: 0.125}}
  - {at: 2, flight: {altitude_ft: 18000}}
  - {at: 3, set: {anti_ice_1: 1}}
  - {at: 4, set: {flaps: 0, ignition_select: LEFT}, flight: {altitude_ft: 17990}}
  - {at: 5, set: {auto_ignition: 0, flaps: 0.125}}
expect:
  - {at: 1, ignition_1: NONE, ignition_2: NONE}
  - {at: 2, ignition_1: RIGHT, ignition_2: RIGHT}
  - {at: 3, ignition_1: NONE, ignition_2: NONE}
  - {at: 4, ignition_1: RIGHT, ignition_2: NONE}
  - {at: 5, ignition_1: LEFT, ignition_2: NONE}
  - {at: 6, ignition_1: NONE, ignition_2: NONE}
