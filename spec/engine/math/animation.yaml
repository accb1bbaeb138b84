# The ways in which a value moves towards a target in one frame. Each snaps to an end of its range.
functions:
  snaps_high:
    source: engine spec 10.1
    args: [current, target, high]
    returns: bool
    body: |
      return f64(target) >= f64(high) - 0.001 and f64(current) >= f64(high) - 0.01

  snaps_low:
    source: engine spec 10.1
    args: [current, target, low]
    returns: bool
    body: |
      return f64(target) <= f64(low) + 0.001 and f64(current) <= f64(low) + 0.01

  not_past:
    doc: A moved value, stopped at the target that it moved towards.
    args: [moved, current, target]
    body: |
      return min(moved, target) if target > current else max(moved, target)

  towards:
    doc: One step of a given size towards a target.
    args: [current, target, step]
    body: |
      return min(current + step, target) if target > current else max(current - step, target)

  lag:
    doc: A first-order lag; the gain is in 1/s (Anim_value).
    source: engine spec 5.1, 10.1
    args: [current, target, low, high, gain]
    body: |
      if snaps_high(current, target, high):
          return high
      if snaps_low(current, target, low):
          return low
      start = limit(current, low, high)
      return limit(not_past(dt * gain * (target - start) + start, start, target), low, high)

  ramp:
    doc: A straight move at a rate in units a second (Anim_linear_value2).
    source: engine spec 5.1
    args: [current, target, low, high, rate]
    body: |
      if snaps_high(current, target, high):
          return high
      if snaps_low(current, target, low):
          return low
      return limit(towards(limit(current, low, high), target, rate * dt), low, high)

  travel:
    doc: A straight move that takes a time for each unit (B738_set_animation_rate).
    source: engine spec 5.1
    args: [current, target, low, high, seconds_per_unit]
    body: |
      if snaps_high(current, target, high):
          return high
      if snaps_low(current, target, low):
          return low
      if current > high:
          return high
      if current < low:
          return low
      return towards(current, target, dt / (1 if seconds_per_unit <= 0 else seconds_per_unit))

  stroke:
    doc: A part between 0 and 1 that opens or closes fully in a given time (B738_set_anim_time).
    source: engine spec 10.1
    args: [position, "opens: bool", seconds]
    body: |
      return min(position + dt / seconds, 1) if opens else max(position - dt / seconds, 0)
