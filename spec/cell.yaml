# What the browser test cell shows, and where. Ranges, units, red lines and help come from the signals themselves.
# A condition is written as in a scenario; `_N` is the engine in question, and `red_line` the signal's own.
# The amber limits and the conditions of the messages are estimated: they imitate the 737NG's display.

display:
  air: {signal: tat, label: TAT}
  dials:
    - signal: n1_N
      label: N1
      decimals: 1
      tick: 10
      numeral_unit: 10
      command: n1_requested_N
      bug: n1_limit_N
      messages:  # the first that holds is shown
        - {text: REV, colour: green, when: reverser_N >= 1}
        - {text: REV, colour: amber, when: reverser_N > 0}
        - {text: TAI, colour: green, when: anti_ice_N == 1}
    - signal: egt_N
      label: EGT
      amber: 925
      extra_red_line: {at: start_egt_limit, when: start_red_line_N == 1}
      highlight: hot_start_alert_N != NONE
      messages:
        - {text: FIRE, colour: red, when: on_fire_N == 1}
        - text: ENG FAIL
          colour: amber
          when: running_N == 0 and start_lever_N == 1 and n2_N < 50 and fuel_used_N > 0 and start_switch_N != GRD
    - signal: n2_N
      label: N2
      decimals: 1
      messages:
        - {text: X-BLD, colour: magenta, when: crossbleed_start_N == 1}
  under_dials:
    - {signal: fuel_flow_N, label: FF, times: 3.6, unit: kg/h × 1000, decimals: 2, shown: fuel_flow_shown_N == 1}
    - {signal: fuel_used_N, label: FUEL USED}
    - {signal: thrust_N, label: THRUST}
  alerts:
    - {text: START VALVE OPEN, when: start_valve_N > 0}
    - {text: LOW OIL PRESSURE, when: oil_pressure_N <= red_line}
    - {text: EEC ALTN, when: eec_mode_N != NORMAL and eec_mode_N != FAILED}
  tapes:
    - {signal: oil_pressure_N, label: OIL PRESS, red_below: true, shown: oil_pressure_shown_N == 1}
    - {signal: oil_temperature_N, label: OIL TEMP, amber: 140, shown: oil_temperature_shown_N == 1}
    - {signal: vibration_N, label: VIB, decimals: 1}
  under_tapes:
    - {signal: oil_quantity_N, label: OIL QTY, times: 100, unit: "%"}

pedestal:
  knob: {signal: start_switch_N, label: Engine start}
  selector: {signal: ignition_select, label: Ignition}
  gate: {signal: start_lever_N, label: Start lever, positions: [CUTOFF, IDLE]}
  levers:
    - {signal: thrust_lever_N, label: Thrust}
    - {signal: reverse_lever_N, label: Reverse}
  status:  # the first that holds is shown
    - {when: start_blocked_N == NO_AIR, colour: amber, text: "No start air: turn on ground air or APU bleed."}
    - {when: start_blocked_N == PACKS_ON, colour: amber, text: "The packs take the start air: turn them off."}
    - {when: start_blocked_N == NO_IGNITER_POWER, colour: amber, text: The selected igniter has no power.}
    - {when: start_blocked_N == NO_FUEL, colour: amber, text: No fuel reaches the engine.}
    - {when: start_blocked_N == LOCK_OUT, colour: amber, text: The restart lock-out holds the fuel off.}
    - {when: start_blocked_N == EEC_ABORT, colour: red, text: "The EEC aborted a hot start: lever to CUTOFF."}
    - {when: start_blocked_N == FAILURE, colour: red, text: A failure blocks the start.}
    - {when: start_blocked_N == OTHER_STARTER, colour: amber, text: The other starter takes the air.}
    - {when: start_blocked_N == NO_STARTER_POWER, colour: amber, text: The starter has no battery power.}
    - {when: start_blocked_N == NEEDS_STARTER, colour: amber, text: "Too slow to windmill: switch to GRD."}
    - {when: start_blocked_N == RAIN, colour: amber, text: Rain or hail drowns the flame.}
    - {when: start_blocked_N != NONE, colour: amber, text: "Blocked: see start_blocked under Values."}
    - {when: hot_start_N == 1, colour: red, text: "Hot start: lever to CUTOFF."}
    - {when: running_N == 1 and starting_N == 1, text: "Lit, and accelerating to idle."}
    - {when: running_N == 1, colour: green, text: Running.}
    - {when: start_switch_N == GRD and n2_N >= 25 and start_lever_N == 0, text: "Motoring: start lever to IDLE now."}
    - {when: start_switch_N == GRD and start_lever_N == 0, text: "Motoring: wait for 25 % N2."}
    - {when: start_switch_N != OFF and start_lever_N == 1, text: Waiting for light-off.}
    - {when: windmill_start == 1 and on_ground == 0, text: "Windmilling: switch to FLT, lever to IDLE."}
    - {when: running_N == 0, text: "Ready: turn the start switch to GRD."}

# An input, control or option that has no place here appears under More.
tabs:
  Stand:
    - {title: Start air, switches: [ground_air, apu_bleed, isolation_valve, pack_left, pack_right]}
    - title: Flight
      flight:
        altitude_ft: {label: Altitude}
        mach: {label: Mach}
        oat_c: {label: Outside air, shows: oat}
        isa_deviation_c: {label: ISA deviation, shows: stand_deviation}
        ground_elevation_ft: {label: Ground below}
        on_ground: {label: On the ground}
    - {title: Cockpit, group: cockpit}
    - {title: At once, switches: [quick_start_N, quick_stop_N]}
  Failures:
    - {title: Failures, group: failure}
  Supplies:
    - {title: Supplies, group: supply}
    - {title: Aircraft and weather, group: air}
  Options:
    - {title: Settings, group: setting}
    - {title: Fixes, group: fix}

charts: [n1_N, n2_N, egt_N, fuel_flow_N, thrust_N]

# Each has the `start`, `flight` and `set` of a scenario. The page opens with the first.
starts:
  Cold and dark: {start: cold}
  Ground idle: {start: running}
  Take-off: {start: running, set: {thrust_lever_1: 0.95, thrust_lever_2: 0.95}}
  Cruise: {start: running, flight: {altitude_ft: 35000, mach: 0.78}, set: {thrust_lever_1: 0.7, thrust_lever_2: 0.7}}
  Windmilling: {start: cold, flight: {altitude_ft: 15000, mach: 0.6}}

keys:
  g: {doc: Ground air on or off, toggle: [ground_air]}
  "1": {doc: Start switch 1 to GRD, set: {start_switch_1: GRD}}
  "2": {doc: Start switch 2 to GRD, set: {start_switch_2: GRD}}
  "3": {doc: Start lever 1, toggle: [start_lever_1]}
  "4": {doc: Start lever 2, toggle: [start_lever_2]}
  w: {doc: More thrust, add: {thrust_lever_1: 0.05, thrust_lever_2: 0.05}}
  s: {doc: Less thrust, add: {thrust_lever_1: -0.05, thrust_lever_2: -0.05}}
  t: {doc: Full thrust, set: {thrust_lever_1: 1, thrust_lever_2: 1, reverse_lever_1: 0, reverse_lever_2: 0}}
  i: {doc: Idle, set: {thrust_lever_1: 0, thrust_lever_2: 0, reverse_lever_1: 0, reverse_lever_2: 0}}
  r: {doc: Full reverse, set: {thrust_lever_1: 0, thrust_lever_2: 0, reverse_lever_1: 1, reverse_lever_2: 1}}
