enums:
  FlightStart:
    doc: How an engine is found when a flight starts. RESTORED keeps the speeds and flame that the host has set.
    values: {COLD: 0, RUNNING: 1, RESTORED: 2}

constants:
  START_N1: {value: 19.5, unit: "%", doc: N1 of a running start that is not settled.}
  START_N2: {value: 58.5, unit: "%", doc: N2 of a running start that is not settled.}
  EGT_SCATTER: {value: 5, unit: °C, doc: The largest random EGT offset.}
  ACCELERATION_SCATTER: {value: [0.08, 0], doc: The largest random cut in the time to spool up from idle.}

inputs:
  flight_start_N: {type: FlightStart, group: simulation, doc: What `start_flight` makes of this engine.}
  seed: {type: u32, default: 1, group: simulation, doc: Seeds every random number of the flight.}

options:
  scatter:
    type: bool
    default: true
    group: setting
    doc: Each flight draws an EGT offset and an acceleration spread, and each engine has its own random numbers.
  settle_at_start:
    type: bool
    default: true
    profiles: {faithful: false}
    group: setting
    doc: >-
      A running start is steady at the thrust lever. Without this it begins at ground idle speeds, and in cruise
      sags far below idle for 25 s.

state:
  egt_offset_N: {unit: °C, range: [-50, 50], doc: This flight's offset of the indicated EGT.}
  spool_time_factor_N: {default: 1, doc: This flight's factor on the time to spool up from idle.}

sequences:
  start_flight:
    doc: Once, before the first frame, with the air data and levers set.
    source: engine spec 4.2, A.3
    steps:
      - reset_shared_state
      - draw_scatter
      - clear_failures
      - reset_engine_for_flight
      - schedule_idle_and_limits
      - settle_for_flight

rules:
  reset_shared_state:
    body: |
      first_frame = True
      dt = FIRST_STEP
      slow_tick_time = 0
      was_airborne = not on_ground and settle_at_start
      touchdown_timer = 0
      ignition_select = IgnitionSelect.RIGHT

  draw_scatter:
    source: engine spec 4.2, A.3
    for_each: engine
    quirks:
      - Only engine 1 gets the random acceleration spread, which splits N1 by up to 9 % in a slam from idle.
    body: |
      random_counter = scramble(seed)
      egt_offset = 0
      spool_time_factor = 1
      if scatter:
          random_counter = scramble(random_counter + u32(engine))
          offset = random_between(0, 2 * EGT_SCATTER)
          egt_offset = offset - EGT_SCATTER
          cut = random_between(0, ACCELERATION_SCATTER)
          spool_time_factor = 1 - cut

  reset_engine_for_flight:
    source: engine spec 4.2, A.2
    for_each: engine
    body: |
      if flight_start == FlightStart.RESTORED:
          start_lever = mixture > 0.2
          reverser_commanded = reverse_selected
          reset_engine(running, n1_core, n2_core)
      else:
          reverse_selected = False
          reverser_commanded = False
          reverser = 0
          reset_running_or_cold(flight_start == FlightStart.RUNNING)
      fuel_used = 0
      oil_quantity = 1
      eec_mode = EecMode.NORMAL
      eec_input_timer = 0
      eec_idle_timer = 0
      eec_frozen_oat = oat

  settle_for_flight:
    for_each: engine
    body: |
      if settle_at_start and flight_start == FlightStart.RUNNING:
          settle_engine()

  run_quick_commands:
    doc: Instant start and stop, for an instructor or a test.
    for_each: engine
    body: |
      if quick_stop:
          reset_running_or_cold(False)
      elif quick_start and not running:
          reset_running_or_cold(True)
          settle_engine()
      quick_start = False
      quick_stop = False

functions:
  reset_running_or_cold:
    args: ["lit: bool"]
    returns: none
    body: |
      start_lever = lit
      mixture = f32(lit)
      throttle_use = 0
      reset_engine(lit, START_N1 if lit else 0, START_N2 if lit else 0)

  reset_engine:
    doc: Every memory of one engine, for given spool speeds and with the start switch at OFF.
    source: engine spec 4.2
    args: ["lit: bool", fan_speed, core_speed]
    returns: none
    body: |
      running = lit
      running_before = lit
      has_run = lit
      n1 = fan_speed
      n1_core = fan_speed
      n2 = core_speed
      n2_core = core_speed
      n2_core_before = core_speed
      vibration = lookup(VIBRATION_BY_N1, fan_speed) / 100
      fan_rate = 0
      starting = False
      was_stopped = False

      start_switch = StartSwitch.OFF
      start_knob = 1
      start_switch_position = 1
      start_switch_detent = 1
      start_valve = 0
      ignition = Igniters.NONE
      igniter_on = True
      lock_out_timer = 0
      fuel_enabled = True

      spar_delay = 1 if lit else 0
      spar_valve = f32(lit)
      engine_valve = f32(lit)
      metering_valve = f32(lit)
      fuel_surge = FuelSurge.NONE
      fuel_flow = 0
      fuel_burn = 0

      egt = tat
      egt_rate = 0
      start_egt_factor = 1
      wet_factor = 1
      engine_lost = EngineLost.NO
      start_aborted = False
      oil_base_temperature = tat
      oil_temperature = oil_temperature_target()

  settle_engine:
    doc: Puts a running engine where it would come to rest at its thrust lever, in this air.
    returns: none
    body: |
      throttle_use = lever_to_use(reverse_aware_lever())
      update_commanded_n1()
      n1 = n1_commanded
      n1_core = n1_commanded
      corrected = corrected_n1(n1)
      n2 = n2_at(corrected)
      n2_core = n2
      n2_core_before = n2
      egt = max(egt_at(corrected) + egt_offset, 0)
      egt_before = egt
      fuel_burn = fuel_burn_at(n1)
      fuel_flow = fuel_burn
      vibration = lookup(VIBRATION_BY_N1, n1) / 100
      oil_base_temperature = oil_equilibrium()
      oil_temperature = oil_temperature_target()
      readout_timer = READOUT_TIMER_TOP
