enums:
  HotStartAlert:
    doc: Below the start limit the alert blinks between NONE and LIT.
    values: {NONE: 0, LIT: 1, OVER_LIMIT: 2}

constants:
  START_EGT_LIMIT: {value: 725, unit: °C, doc: The red line during a start.}
  HOT_START_EGT: {value: 585, unit: °C, doc: A start that passes this EGT is hot.}
  ABORT_EGT: {value: 710, unit: °C, doc: The EEC aborts a ground start above this EGT.}
  ABORT_RESET_N2: {value: 23, unit: "%", doc: The abort is forgotten below this N2.}
  BLINK_PERIOD: {value: 1, unit: s, origin: estimated, doc: The hot-start alert is lit for half of this.}

outputs:
  start_red_line_N: {type: bool, group: alert, doc: The EGT gauge shows the start limit.}
  start_egt_limit: {unit: °C, range: [0, 1000], group: alert, doc: Where that red line is.}
  hot_start_N: {type: bool, group: alert, doc: The start is hot.}
  hot_start_alert_N: {type: HotStartAlert, group: alert, doc: What the EGT gauge shows of a hot start.}
  start_aborted_N: {type: bool, group: alert, doc: The EEC has cut fuel and ignition to end a hot start.}

state:
  red_line_timer_N: {unit: s, doc: Time until the start red line goes.}
  blink_clock: {unit: s, doc: Time into the blink period.}
  egt_before_N: {unit: °C, doc: EGT in the last frame.}

rules:
  count_down_red_line:
    for_each: engine
    body: |
      if red_line_timer > 0:
          red_line_timer = max(red_line_timer - dt, 0)
          if red_line_timer == 0:
              start_red_line = False

  run_blink_clock:
    body: |
      blink_clock += dt
      if blink_clock >= BLINK_PERIOD:
          blink_clock -= BLINK_PERIOD

  show_start_red_line:
    doc: The red line comes with GRD, and goes soon after the engine has reached idle or stopped.
    source: engine spec 4.11.2, 4.11.4
    for_each: engine
    body: |
      start_egt_limit = START_EGT_LIMIT
      if switch_at(StartSwitch.GRD) and n2 < 50:
          start_red_line = True
          red_line_timer = 0

      if not fuel_flow_shown:
          start_red_line = False
          red_line_timer = 0
      elif start_red_line and red_line_timer == 0:
          if not (n2 <= 59 or egt >= START_EGT_LIMIT):
              red_line_timer = 2
          elif not switch_at(StartSwitch.GRD) and n2 < 5:
              red_line_timer = 4

  watch_hot_start:
    source: engine spec 4.11.4
    for_each: engine
    body: |
      if not running:
          hot_start = False
      elif egt > HOT_START_EGT and egt > egt_before and n2 < SUB_IDLE_N2:
          hot_start = True
      elif egt < START_EGT_LIMIT and egt < egt_before:
          hot_start = False
      egt_before = egt

      hot_start_alert = HotStartAlert.NONE
      if hot_start:
          if not egt < START_EGT_LIMIT:
              hot_start_alert = HotStartAlert.OVER_LIMIT
          elif blink_clock < BLINK_PERIOD / 2:
              hot_start_alert = HotStartAlert.LIT
          if flicker_timer == 0:
              flicker_timer = random_between(1, 3)

      if eec_mode == EecMode.FAILED or not on_ground or not start_lever or n2 < ABORT_RESET_N2:
          start_aborted = False
      elif hot_start and egt > ABORT_EGT:
          start_aborted = True
      if start_aborted:
          ignition_wanted = Igniters.NONE
