constants:
  KNOB_PACE: {value: 0.15, unit: s, doc: The start switch's time for each detent.}
  DETENT_RAMP_TO_GRD_START: {value: [0, 0.5], doc: "Turning to GRD, the knob angle at which the OFF detent reads 0."}
  DETENT_RAMP_TO_GRD_END: {value: [0.5, 1], doc: "Turning to GRD, the knob angle at which it reads 1."}
  DETENT_RAMP_TO_OFF_START: {value: [0, 0.2], doc: "Leaving GRD, the knob angle at which it reads 0."}
  DETENT_RAMP_TO_OFF_END: {value: [0.2, 1], doc: "Leaving GRD, the knob angle at which it reads 1."}
  CUT_OUT_N2: {value: 55.3, unit: "%", doc: The solenoid lets go of the switch above this N2.}
  CUT_OUT_TOP_N2: {value: 58, unit: "%", doc: From this N2 it holds again.}
  START_VALVE_TIME: {value: 2.5, unit: s, doc: The start valve's travel.}

outputs:
  start_switch_position_N: {default: 1, range: [0, 3], group: start, doc: Where the knob is as it turns.}
  start_switch_detent_N: {default: 1, range: [0, 1], group: start, doc: "How far the knob sits in the OFF detent, for animation."}
  start_valve_N: {range: [0, 1], group: start, doc: The start valve; drive starter sounds from this.}
  start_valve_lagged_N: {range: [0, 1], group: start, doc: A slower copy for a pneumatic system's load.}

state:
  start_knob_N: {default: 1, doc: The knob's angle in detents.}

rules:
  step_start_switch:
    doc: A step is taken only from a detent.
    source: engine spec 4.11.1
    for_each: engine
    body: |
      if start_switch_step != 0 and start_switch_position == floor(start_switch_position):
          detent = i32(start_switch_position) + (1 if start_switch_step > 0 else -1)
          if i32(StartSwitch.GRD) <= detent <= i32(StartSwitch.FLT):
              start_switch = StartSwitch(detent)
              if start_switch == StartSwitch.FLT or switch_at(StartSwitch.FLT):
                  snap_start_knob()
      start_switch_step = 0

  step_ignition_select:
    source: engine spec 4.11.1
    body: |
      stepped = i32(ignition_select) + max(min(ignition_select_step, 1), -1)
      ignition_select = IgnitionSelect(max(min(stepped, i32(IgnitionSelect.RIGHT)), i32(IgnitionSelect.LEFT)))
      ignition_select_step = 0

  turn_start_switch:
    doc: The knob turns to the selected detent; FLT is reached at once. Then the solenoid may release it.
    source: engine spec 4.11.1, 4.11.2, 10.4
    for_each: engine
    quirks:
      - The OFF detent's animation differs between the two start switches.
      - GRD on a running engine is never released, since the solenoid lets go only between 55.3 and 58 % N2.
    body: |
      if f32(start_switch) == start_knob:
          start_switch_position = start_knob
      elif start_switch == StartSwitch.GRD:
          turn_knob_to_grd()
      elif start_switch == StartSwitch.OFF:
          turn_knob_to_off()
      elif start_switch == StartSwitch.CONT:
          start_knob = travel(start_knob, 2, 1, 2, KNOB_PACE)
          start_switch_position = rescale(1.5, 1, 2, 2, start_knob)
          start_switch_detent = rescale(1, 1, 1.5, 0, start_knob)
      else:
          snap_start_knob()

      if switch_at(StartSwitch.GRD) and CUT_OUT_N2 < n2 < CUT_OUT_TOP_N2:
          start_switch = StartSwitch.OFF

  move_start_valve:
    source: engine spec 4.11.7
    for_each: engine
    body: |
      opens = switch_at(StartSwitch.GRD) and battery_bus
      start_valve = stroke(start_valve, opens, START_VALVE_TIME)
      start_valve_lagged = lag(start_valve_lagged, f32(opens), 0, 1, 1)

functions:
  switch_at:
    doc: Whether the knob rests in a detent. Between two detents it counts as OFF.
    args: ["detent: StartSwitch"]
    returns: bool
    body: |
      return start_switch_position == f32(detent)

  switch_counts_as_off:
    returns: bool
    body: |
      return not (switch_at(StartSwitch.GRD) or switch_at(StartSwitch.CONT) or switch_at(StartSwitch.FLT))

  snap_start_knob:
    doc: Between CONT and FLT the knob moves at once.
    returns: none
    body: |
      start_knob = f32(start_switch)
      start_switch_position = start_knob
      start_switch_detent = 0

  turn_knob_to_grd:
    returns: none
    body: |
      start_knob = travel(start_knob, 0, 0, 1, KNOB_PACE)
      start_switch_position = rescale(0, 0, 0.5, 1, start_knob)
      start_switch_detent = 0
      if start_knob >= 0.5:
          start_switch_detent = rescale(DETENT_RAMP_TO_GRD_START, 0, DETENT_RAMP_TO_GRD_END, 1, start_knob)

  turn_knob_to_off:
    returns: none
    body: |
      if f64(start_knob) < 0.2:
          start_knob = travel(start_knob, 1, 0, 1, KNOB_PACE)
          start_switch_position = rescale(0, 0, 0.2, 1, start_knob)
          start_switch_detent = 0
      elif start_knob < 1:
          start_knob = travel(start_knob, 1, 0, 1, KNOB_PACE)
          start_switch_position = 1
          start_switch_detent = rescale(DETENT_RAMP_TO_OFF_START, 0, DETENT_RAMP_TO_OFF_END, 1, start_knob)
      elif f64(start_knob) < 1.2:
          start_knob = travel(start_knob, 1, 1, 2, KNOB_PACE)
          start_switch_position = 1
          start_switch_detent = rescale(1, 1, 1.2, 0, start_knob)
      else:
          start_knob = travel(start_knob, 1, 1, 2, KNOB_PACE)
          start_switch_position = rescale(1.2, 1, 2, 2, start_knob)
          start_switch_detent = 0
