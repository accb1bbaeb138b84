enums:
  EecMode:
    doc: In soft alternate the EEC works from its last good air data; SOFT_AT_IDLE is on the way to hard alternate.
    values: {FAILED: -1, HARD_ALTERNATE: 0, NORMAL: 1, SOFT_ALTERNATE: 2, SOFT_AT_IDLE: 3}

constants:
  SOFT_ALTERNATE_DELAY: {value: 15, unit: s, origin: published, doc: How long the EEC bears bad inputs in normal mode.}
  HARD_ALTERNATE_DELAY: {value: 15, unit: s, origin: published, doc: The time from the lever reaching idle to hard alternate.}
  LEVER_AT_IDLE: {value: 0.01, origin: published, doc: A lever below this is at its stop.}
  EGT_LIMIT: {value: 948, unit: °C, origin: published, doc: The EGT that the EEC holds N1 to.}
  N2_LIMIT: {value: 15183, unit: rpm, origin: published, doc: The core speed that the EEC holds N1 to.}
  LOWEST_N1_LIMIT: {value: 90, unit: "%", origin: published, doc: The EEC never limits N1 below this.}
  HIGHEST_N1_LIMIT: {value: 104, unit: "%", origin: published, doc: "The N1 limit when nothing else binds, and in reverse."}
  FAILED_EEC_N1_LIMIT: {value: 105, unit: "%", origin: published, doc: The N1 limit with the EEC failed.}
  ICE_USE_LOSS: {value: 0.65, type: f64, origin: published, doc: The share of throttle use that a fully iced inlet loses.}
  LEAST_ICE_FACTOR: {value: 0.3, origin: published, doc: Ice always leaves this share of throttle use.}

outputs:
  eec_mode_N: {type: EecMode, default: NORMAL, group: control, doc: The EEC's mode.}
  n1_limit_N: {default: 104, unit: "%", range: [0, 108], group: control, doc: The N1 of a full thrust lever.}

state:
  eec_input_timer_N: {unit: s, doc: Time left in normal mode with bad inputs.}
  eec_idle_timer_N: {unit: s, doc: Time since the lever reached idle in soft alternate.}
  eec_frozen_oat_N: {default: 15, unit: °C, doc: The last static temperature seen in normal mode.}
  egt_limit_cn1: {unit: "%", doc: The corrected N1 at the EGT limit.}
  normal_n1_limit: {unit: "%", doc: The N1 limit in normal mode.}
  uncapped_idle_use: {doc: Throttle use at idle before an engine's own limit.}
  ice_factor_N: {default: 1, doc: The share of throttle use that inlet ice leaves.}
  full_use_N: {default: 1.12, doc: Throttle use at the N1 limit.}
  idle_use_N: {doc: Throttle use at idle.}

rules:
  select_eec_mode:
    doc: >-
      The EEC needs air data to work out its limit. After 15 s of bad inputs it goes to soft alternate and keeps the
      last good temperature. It goes on to hard alternate 15 s after the lever has reached idle, or at once when its
      switch is turned off, and then assumes a standard day.
    source: engine spec 4.3
    for_each: engine
    quirks:
      - >-
        Good inputs pause the 15 s count to soft alternate but do not reset it, and once the lever has been at
        idle in soft alternate, hard alternate follows wherever it goes next.
    body: |
      if fail_eec:
          eec_switch = False
      if not eec_switch:
          eec_mode = EecMode.FAILED if fail_eec else EecMode.HARD_ALTERNATE
          eec_input_timer = 0
          eec_idle_timer = 0
      elif eec_mode < EecMode.SOFT_ALTERNATE:
          eec_mode = EecMode.NORMAL

      if eec_mode == EecMode.NORMAL:
          if not fail_eec_input:
              eec_idle_timer = 0
          elif eec_input_timer == 0:
              eec_input_timer = SOFT_ALTERNATE_DELAY
          else:
              eec_input_timer -= dt
              if eec_input_timer <= 0:
                  eec_input_timer = 0
                  eec_mode = EecMode.SOFT_ALTERNATE
      elif eec_mode == EecMode.SOFT_ALTERNATE:
          eec_idle_timer = 0
          if thrust_lever < LEVER_AT_IDLE:
              eec_mode = EecMode.SOFT_AT_IDLE
      elif eec_mode == EecMode.SOFT_AT_IDLE:
          eec_idle_timer += dt
          if eec_idle_timer >= HARD_ALTERNATE_DELAY:
              eec_mode = EecMode.HARD_ALTERNATE
              eec_switch = False
              eec_idle_timer = 0

      if eec_mode == EecMode.NORMAL:
          eec_frozen_oat = oat

  find_shared_limits:
    doc: >-
      Finds the N1 at which EGT or N2 would reach its limit in this air, so that a full lever overheats and overspeeds
      neither engine. Both engines share the figure.
    source: engine spec 4.5
    quirks:
      - The EGT limit of both engines rises by the larger of their random EGT offsets.
    body: |
      hottest = EGT_LIMIT + max(0, egt_offset[1], egt_offset[2])
      egt_limit_cn1 = cegt_to_cn1((hottest + CELSIUS_TO_KELVIN) / egt_correction, pressure_altitude, mach)
      normal_n1_limit = n1_limit_at(temperature_ratio, temperature_log, n2_correction)
      uncapped_idle_use = uncapped_use(idle_n1)

  limit_n1:
    doc: >-
      Sets what the two ends of this engine's lever mean. An alternate mode works its limit out from the temperature
      that it believes, a failed EEC limits next to nothing, and ice on the inlet takes thrust away. With
      `eec_holds_rating`, every mode reaches the rated maximum, and normal mode stops there.
    source: engine spec 4.5
    for_each: engine
    body: |
      if eec_mode == EecMode.FAILED:
          n1_limit = FAILED_EEC_N1_LIMIT
      elif reverse_selected:
          n1_limit = HIGHEST_N1_LIMIT
      elif eec_mode == EecMode.NORMAL:
          n1_limit = normal_n1_limit
      else:
          assumed_oat = isa_temperature(pressure_altitude) if eec_mode == EecMode.HARD_ALTERNATE else eec_frozen_oat
          assumed = (total_temperature(assumed_oat, mach) + CELSIUS_TO_KELVIN) / STANDARD_KELVIN
          log_assumed = log2(f64(assumed))
          correction = assumed if assumed < 0 else pow_from_log(log_assumed, N2_THETA_EXPONENT)
          n1_limit = n1_limit_at(assumed, log_assumed, correction)

      if eec_holds_rating:
          n1_limit = max(n1_limit, n1_maximum)
      full_use = min(HIGHEST_USE, uncapped_use(n1_limit))
      rated_lever = 1
      is_held = eec_holds_rating or n1_maximum + FULL_LEVER_MARGIN < n1_limit
      if is_held and eec_mode == EecMode.NORMAL and not reverse_selected:
          n1_limit = n1_maximum if eec_holds_rating else n1_maximum + FULL_LEVER_MARGIN
          rated_lever = uncapped_use(n1_limit) / full_use

      ice_factor = max(f32(1 - ICE_USE_LOSS * f64(inlet_ice * inlet_ice)), LEAST_ICE_FACTOR)
      idle_use = capped_use(uncapped_idle_use)

functions:
  n1_limit_at:
    doc: The N1 at which EGT or N2 reaches its limit, for the temperature ratio and N2 correction that the EEC believes.
    source: engine spec 4.5
    args: [theta, "log_theta: f64", n2_factor]
    body: |
      cn2 = N2_LIMIT / n2_factor if n2_factor != 0 else N2_LIMIT
      by_n2 = cn2_to_cn1(cn2, pressure_altitude, mach)
      lower = min(egt_limit_cn1, by_n2)
      if is_past_last_breakpoint(lower, theta, log_theta):  # nearly always, and then one power serves both
          n1_at_limit = pow_from_log(log_theta, f32(THETA_EXPONENT[len(THETA_EXPONENT) - 1])) * lower
      else:
          n1_at_limit = min(uncorrect_n1(egt_limit_cn1, theta, log_theta), uncorrect_n1(by_n2, theta, log_theta))
      return limit(n1_at_limit, LOWEST_N1_LIMIT, HIGHEST_N1_LIMIT)
