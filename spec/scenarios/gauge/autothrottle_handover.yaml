doc: The autothrottle keeps the lever against a twitch of the axis, and gives it up to a real move.
backend: gauge
duration: 6
start: running
events:
  - {at: 0, key_event: AXIS_THROTTLE1_SET, value: 0}
  - {at: 1, set: {autothrottle_engaged_1: 1, autothrottle_lever_1: 0.9}}
  - {at: 2, key_event: AXIS_THROTTLE1_SET, value: -300}
  - {at: 4, key_event: AXIS_THROTTLE1_SET, value: -8192}
expect:
  - {from: 1.1, to: 4, thrust_lever_1: 0.9, autothrottle_overridden_1: 0}
  - {from: 4.1, thrust_lever_1: 0.25, autothrottle_overridden_1: 1}
