enums:
  StartBlock:
    values:
      NONE: 0
      NO_AIR: 1
      PACKS_ON: 2
      NO_IGNITER_POWER: 3
      NO_FUEL: 4
      LOCK_OUT: 5
      EEC_ABORT: 6
      FAILURE: 7
      OTHER_STARTER: 8
      NO_STARTER_POWER: 9
      NEEDS_STARTER: 10
      RAIN: 11

outputs:
  start_blocked_N:
    type: StartBlock
    group: start
    doc: Why the engine would not start if its switch and lever were set now; NONE once it runs.

rules:
  explain_blocked_start:
    for_each: engine
    body: |
      start_blocked = start_block()

functions:
  start_block:
    doc: The first thing in the way, from the gravest down.
    returns: StartBlock
    body: |
      if start_aborted:
          return StartBlock.EEC_ABORT
      if running:
          return StartBlock.FAILURE if start_hung else StartBlock.NONE
      if on_fire or engine_failed or separated:
          return StartBlock.FAILURE
      if not fuel_enabled:
          return StartBlock.LOCK_OUT
      if not fuel_reaches_valves() or fire_handle or not (hot_battery_bus or fuel_valves_open()):
          return StartBlock.NO_FUEL
      if is_drowned():
          return StartBlock.RAIN
      if powered_igniters(igniters_for_a_start()) == Igniters.NONE:
          return StartBlock.NO_IGNITER_POWER
      if n2 >= IGNITION_N2 or (windmill_start and not on_ground and not switch_at(StartSwitch.CONT)):
          return StartBlock.NONE
      if motoring_n2 > IGNITION_N2:
          relies_on_airflow = switch_at(StartSwitch.CONT) or (switch_at(StartSwitch.FLT) and not starter_driving)
          return StartBlock.NEEDS_STARTER if relies_on_airflow else StartBlock.NONE
      if not unloaded_motoring_n2 > IGNITION_N2:
          return StartBlock.NO_AIR
      if fix_starter_needs_battery and not battery_bus:
          return StartBlock.NO_STARTER_POWER
      if unloaded_motoring_n2 * (1 - pack_loss()) > IGNITION_N2:
          return StartBlock.OTHER_STARTER
      return StartBlock.PACKS_ON
