# How EGT moves towards its target.
enums:
  EngineLost:
    doc: The EGT spike of an engine that dies at high power with its fuel still on.
    values: {"NO": 0, HEATING: 1, SPENT: 2}

constants:
  TOP_EGT: {value: 1000, unit: °C, doc: The end of the gauge.}
  EGT_HEATING_GAIN: {value: 0.3, unit: 1/s, doc: The lag of a rising EGT.}
  ENGINE_LOST_N2: {value: 85, unit: "%", doc: An engine that dies above this N2 spikes.}
  ENGINE_LOST_RESET_N2: {value: 42, unit: "%", doc: The spike is forgotten below this N2.}
  USABLE_FUEL: {value: 150, unit: kg, doc: A tank with no more than this feeds no spike.}

outputs:
  egt_N: {default: 15, unit: °C, range: [0, 1000], red_line: 950, group: gauge, doc: Indicated EGT.}

state:
  egt_rate_N: {unit: °C/s, doc: The rate of the second-order follower.}
  running_before_N: {type: bool, doc: The engine was running in the last frame.}
  n2_core_before_N: {unit: "%", doc: Unlagged N2 in the last frame.}
  engine_lost_N: {type: EngineLost, doc: How far the spike has come.}
  lost_egt_N: {unit: °C, doc: The EGT that the spike aims for.}
  lost_n2_N: {unit: "%", doc: The N2 that is held during it.}

rules:
  detect_engine_lost:
    source: engine spec 4.9
    for_each: engine
    body: |
      if running or n2 < ENGINE_LOST_RESET_N2:
          engine_lost = EngineLost.NO
      elif running_before and n2 > ENGINE_LOST_N2 and fuel_valves_open() and has_usable_fuel():
          engine_lost = EngineLost.HEATING
          lost_egt = min(TOP_EGT, egt + rescale(57, 100, 101.4, 140, n2))
          lost_n2 = n2
      running_before = running

  indicate_egt:
    source: engine spec 4.9, 10.3
    for_each: engine
    quirks:
      - A normal start overshoots to about 500 °C before it settles near 430 °C, and the peak depends on the frame rate.
    body: |
      rising = n2_core >= n2_core_before
      target = egt_target(rising)
      rate_before = egt_rate
      egt_rate = 0

      if separated:
          egt = 0
      elif engine_lost == EngineLost.HEATING:
          if egt >= lost_egt - 45:
              engine_lost = EngineLost.SPENT
          else:
              target = lost_egt
              n2_core = lost_n2
          egt = lag(egt, target, 0, TOP_EGT, EGT_HEATING_GAIN)
      elif egt > target and not running:
          egt = lag(egt, target, 0, TOP_EGT, egt_cooling_gain(egt_airflow()))
      elif n2 < START_EGT_TOP_N2 and rising and target > tat and target >= egt:
          egt = lag(egt, target, 0, TOP_EGT, f32(0.00155 * f64(egt_airflow())) if is_motoring_dry(rising) else 200)
      else:
          follow_egt(target, rate_before)

      if first_frame:
          egt = target
      n2_core_before = n2_core

functions:
  has_usable_fuel:
    source: engine spec 4.9
    returns: bool
    body: |
      return selected_fuel() > USABLE_FUEL and fuel_reaches_valves()

  egt_airflow:
    doc: How much faster than in still air the probe cools, from flight speed and N2.
    source: engine spec 4.9
    body: |
      if n2 < 30:
          pumped = rescale(0, 1, 58, 1.2, n2)
      elif n2 < 58:
          pumped = rescale(0, 1.2, 58, 2, n2)
      else:
          pumped = rescale(58, 2, 100, 3, n2)
      return limit(rescale(0, 1, 0.82, 2, mach) * pumped, 1, 3.5)

  egt_cooling_gain:
    doc: The lag of a falling EGT in 1/s; a hot probe cools faster.
    source: engine spec 10.3
    args: [airflow]
    body: |
      warm = f32(0.0141 * f64(airflow))
      if egt > 180:
          return rescale(180, warm, 900, f32(0.2 * f64(airflow)), egt)
      return rescale(100, f32(0.0009 * f64(airflow)), 180, warm, egt)

  follow_egt:
    doc: A second-order follower that overshoots on the ground at low EGT, and is a plain lag elsewhere.
    source: engine spec 10.2
    args: [target, rate_before]
    returns: none
    body: |
      gap = target - egt
      gain = EGT_HEATING_GAIN if target >= egt else egt_cooling_gain(egt_airflow())
      lagged = not_past(gap * gain * dt + egt, egt, target)
      if target > 550 or not on_ground:
          egt_rate = 0
          egt = limit(lagged, 0, TOP_EGT)
          return

      wanted = gap * 0.1 / dt
      if rate_before == 0 and target > egt:
          wanted = max(wanted, (gap * EGT_HEATING_GAIN * dt + egt - egt) / dt)
      egt_rate = limit(rate_before + (wanted - rate_before) * gain * dt, -100, 100)
      moved = egt_rate * dt + egt

      if rate_before >= 0 and egt_rate < 0:
          egt_rate = 0
          moved = lagged
      elif moved > target + 100 and egt_rate > 0:
          egt_rate = f32(f64(egt_rate) - f64(dt) * 0.5 * f64(egt_rate))
          moved = egt_rate * dt + egt
      elif egt_rate < 0 and target > moved:
          egt_rate = 0
          moved = target
      egt = limit(moved, 0, TOP_EGT)
