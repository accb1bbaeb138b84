# Failures that an instructor sets. Clearing one repairs it; lost oil comes back with a quick stop or a new flight.
constants:
  OIL_LEAK_RATE: {value: 0.00625, unit: 1/s, doc: The share of the oil that a leak loses each second.}

controls:
  fail_fire_N: {type: bool, group: failure, doc: "Engine fire, which cuts the ignition."}
  fail_flameout_N: {type: bool, group: failure, doc: The engine dies. Clears itself after 30 to 90 s.}
  fail_vibration_N: {type: bool, group: failure, doc: "Severe vibration, which ends in engine failure."}
  fail_separation_N: {type: bool, group: failure, doc: Separation or seizure. Long oil starvation sets it too.}
  fail_generator_N: {type: bool, group: failure, doc: The generator fails.}
  fail_oil_pump_N: {type: bool, group: failure, doc: No oil pressure.}
  fail_oil_leak_N: {type: bool, group: failure, doc: The oil drains in 160 s.}
  fail_eec_input_N: {type: bool, group: failure, doc: The EEC loses its air data.}
  fail_eec_N: {type: bool, group: failure, doc: The EEC fails.}
  fail_hung_start_N: {type: bool, group: failure, doc: The next start hangs at 50 % N2. Clears itself after that start.}
  fail_hot_start_N: {type: bool, group: failure, doc: The next start is hot. Clears itself after that start.}
  fail_bird_strike_N: {type: bool, group: failure, doc: A flameout with a burst of flame.}
  fail_overspeed_N: {type: bool, group: failure, doc: The engine fails. Long running near the N1 red line sets it too.}

outputs:
  on_fire_N: {type: bool, group: alert, doc: The engine is on fire.}
  engine_failed_N: {type: bool, group: alert, doc: The engine has failed and will not burn.}
  separated_N: {type: bool, group: alert, doc: The engine has separated or seized.}
  generator_failed_N: {type: bool, group: alert, doc: "The generator has failed, for the electrical system."}
  flame_N: {type: bool, group: alert, doc: "Flame shows at the exhaust, for effects and sound."}

state:
  oil_pump_failed_N: {type: bool, doc: The oil pump has failed.}
  flameout_timer_N: {unit: s, doc: Time until the flameout failure clears.}
  vibration_timer_N: {unit: s, doc: Time until severe vibration wrecks the engine.}
  vibrating_N: {type: bool, doc: The engine is in severe vibration.}
  shaken_apart_N: {type: bool, doc: Severe vibration has wrecked the engine.}
  flicker_timer_N: {unit: s, doc: Time for which the flame goes on flickering.}
  flame_timer_N: {unit: s, doc: Time until the flame next comes or goes.}

rules:
  clear_failures:
    source: engine spec A.3
    for_each: engine
    body: |
      fail_fire = False
      fail_flameout = False
      fail_vibration = False
      fail_separation = False
      fail_generator = False
      fail_oil_pump = False
      fail_oil_leak = False
      fail_eec_input = False
      fail_eec = False
      fail_hung_start = False
      fail_hot_start = False
      fail_bird_strike = False
      fail_overspeed = False
      on_fire = False
      engine_failed = False
      separated = False
      oil_pump_failed = False
      start_hung = False
      start_was_hot = False
      generator_failed = False
      flameout_timer = 0
      vibration_timer = 0
      vibrating = False
      shaken_apart = False
      flicker_timer = 0
      flame = False
      overspeed_time = 0
      hot_oil_time = 0
      low_oil_time = 0
      suction_timer = 0
      suction_starved = False
      rain_timer = 0

  time_flameout_failure:
    source: engine spec 4.12
    for_each: engine
    body: |
      if fail_bird_strike:
          fail_flameout = True
      if not fail_flameout:
          flameout_timer = 0
      elif flameout_timer == 0:
          if running:
              flicker_timer = random_between(3, 7)
          flameout_timer = random_between(30, 90)
      else:
          flameout_timer = max(flameout_timer - dt, 0)
          fail_flameout = flameout_timer > 0

  time_vibration_failure:
    doc: One time in twenty the engine fails at once; otherwise the harder it shakes, the sooner.
    source: engine spec 4.12
    for_each: engine
    body: |
      vibrating = False
      if not fail_vibration:
          vibration_timer = 0
          shaken_apart = False
      elif running and not engine_failed:
          if vibration_timer == 0:
              luck = random_between(0, 200)
              if luck >= 10:
                  vibration_timer = random_between(15, 240)
          elif vibration < 3.7:
              slowest = rescale(50, 0.5, 150, 0, vibration_timer)
              vibration_timer = max(vibration_timer - dt * rescale(0, slowest, 3.7, 1, vibration), 0)
          else:
              vibration_timer = max(vibration_timer - dt * rescale(3.7, 1, 5, 3, vibration), 0)
          vibrating = vibration_timer > 0
          shaken_apart = not vibrating

  apply_failures:
    source: engine spec 4.12
    for_each: engine
    body: |
      on_fire = fail_fire
      engine_failed = has_failed()
      separated = fail_separation
      generator_failed = fail_generator
      oil_pump_failed = fail_oil_pump
      if fail_oil_leak:
          oil_quantity = max(oil_quantity - OIL_LEAK_RATE * dt, 0)
      if separated:
          n1 = 0
          n1_core = 0
          n2 = 0
          n2_core = 0

  flicker_flame:
    source: engine spec 4.12
    for_each: engine
    body: |
      if fail_bird_strike and engine_failed:
          fail_bird_strike = False
          if n2 > 45:
              flicker_timer = random_between(5, 10)

      if flicker_timer > 0:
          flicker_timer = max(flicker_timer - dt, 0)
          flame_timer -= dt
          if flame_timer <= 0:
              flame = not flame
              if flame:
                  flame_timer = random_between(0.3, 0.7)
              else:
                  flame_timer = random_between(0.5, 2.5)
      else:
          flame = False
          flame_timer = 0

functions:
  has_failed:
    returns: bool
    body: |
      return fail_flameout or (fail_vibration and shaken_apart) or fail_overspeed
