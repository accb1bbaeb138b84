constants:
  MOTORING_FAN_EXPONENT: {value: 3.11, type: f64, doc: N1 is this power of N2 without a flame.}
  STARTING_FAN_EXPONENT: {value: 3.09, type: f64, doc: N1 is this power of N2 during a start.}
  N1_PER_RADIAN_A_SECOND: {value: 0.1845273, unit: "%", doc: The N1 at which the fan turns 1 rad/s.}
  FAN_LAG_TOP_RATE: {value: 45, unit: rad/s, doc: Up to this rate the fan model lags N1.}

outputs:
  n1_core_N: {unit: "%", range: [0, 108], group: engine, doc: N1 before the gauge's lag.}
  fan_rate_N: {unit: rad/s, range: [0, 600], group: engine, doc: The speed of the fan model.}
  fan_angle_N: {unit: °, range: [0, 360], group: engine, doc: The angle of the fan model.}

rules:
  turn_fan:
    source: engine spec 4.8.5
    for_each: engine
    quirks:
      - When idle rises, the unlagged N1 alternates between two values for up to 1 s. Follow `n1_commanded` instead.
    body: |
      if not running:
          driven = fan_follows_core(n2_core, MOTORING_FAN_EXPONENT) if starter_driving else 0
          n1_core = driven if starter_driving and not driven < n1 else n1_run_down(n1_core)
      elif not (n1_core < idle_n1 - 0.1 or starting):
          n1_core = steady_n1
      elif n2_core <= idle_n2 - 0.3 or starting:
          n1_core = fan_follows_core(n2_core, STARTING_FAN_EXPONENT)
      else:
          n1_core = n1_at_n2(steady_n2)

  spin_fan_model:
    source: engine spec 4.8.9
    for_each: engine
    body: |
      rate = n1 / N1_PER_RADIAN_A_SECOND
      if separated:
          fan_rate = 0
      elif rate > FAN_LAG_TOP_RATE:
          fan_rate = rate
      else:
          fan_rate = lag(fan_rate, 0 if rate < 0.04 else rate, 0, FAN_LAG_TOP_RATE, 0.65)
      angle = f64(fan_angle + dt * 57.3 * fan_rate)
      fan_angle = f32(angle - 360 * floor(angle / 360))

functions:
  fan_follows_core:
    doc: One spool speed as a power of the other, both in %.
    source: engine spec 4.8.5, 10.1
    args: [speed, "exponent: f64"]
    body: |
      return f32(100 * pow64(f64(speed) * 0.01, exponent))
