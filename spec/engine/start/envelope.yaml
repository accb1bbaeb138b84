constants:
  START_CEILING: {value: 24000, unit: ft, origin: published, doc: The top of the in-flight start envelope.}
  ENVELOPE_FEET_PER_METRE: {value: 3.281, origin: published, doc: "One metre, as the envelope rounds it."}
  ENVELOPE_KNEE: {value: 15000, unit: ft, origin: published, doc: Up to this height the envelope's speeds do not change.}
  SLOWEST_START: {value: 140, unit: kt, origin: published, doc: The lowest speed for a start in flight.}
  SLOWEST_HIGH_START: {value: 220, unit: kt, origin: published, doc: The same high up.}
  HIGH_START: {value: 20000, unit: ft, origin: published, doc: The height from which that holds.}
  WINDMILL_SPEED: {value: 300, unit: kt, origin: published, doc: Above this speed the airflow alone can start an engine.}
  HIGH_WINDMILL_SPEED: {value: 281, unit: kt, origin: published, doc: The same at the top of the envelope.}
  CROSSBLEED_CUE_HEIGHT: {value: 50, unit: ft, origin: published, doc: The X-BLD cue shows only above this radio height.}
  CROSSBLEED_CUE_N1: {value: 17, unit: "%", origin: published, doc: It shows for an engine below this N1 while the other is above.}

options:
  fix_crossbleed_cue:
    type: bool
    default: true
    profiles: {faithful: false}
    group: fix
    doc: >-
      In flight X-BLD shows over a run-down engine wherever a windmill start would fail. Without the fix it needs N1 under
      17 % and the other engine running, so at 260 to 300 kt neither cue shows.
  relight_envelope:
    type: bool
    profiles: {realistic: true}
    group: realism
    doc: >-
      In flight an engine lights only below 24,000 ft, and once it has run down only from 140 kt, rising to 220 kt
      between 15,000 and 20,000 ft. With `fix_auto_relight` one above 50 % N2 relights anywhere. Without this the
      envelope only sets the X-BLD and windmill cues.

outputs:
  crossbleed_start_N: {type: bool, group: start, doc: "The X-BLD cue: start this engine on the other one's air."}
  windmill_start: {type: bool, group: start, doc: The aircraft is low and fast enough for a start without the starter.}

rules:
  show_start_envelope:
    doc: >-
      Tells the crew how to restart in flight. Fast enough, the airflow turns the core and no starter is needed.
      Slower than that, X-BLD shows over a dead engine, which then needs the other engine's bleed air.
    source: engine spec 4.7
    for_each: engine
    quirks:
      - Without `fix_crossbleed_cue`, the X-BLD cue keeps its last value outside its speed band.
    body: |
      height = envelope_height()
      if height >= START_CEILING:
          crossbleed_start = False
          windmill_start = False
      else:
          fastest = rescale(ENVELOPE_KNEE, WINDMILL_SPEED, START_CEILING, HIGH_WINDMILL_SPEED, height)
          if radio_height <= CROSSBLEED_CUE_HEIGHT:
              crossbleed_start = False
          elif not fix_crossbleed_cue and slowest_start_speed() <= indicated_airspeed <= fastest:
              crossbleed_start = n1 < CROSSBLEED_CUE_N1 < n1[other] and running[other]
          windmill_start = indicated_airspeed > fastest
      if fix_crossbleed_cue:
          crossbleed_start = n2 < STARTING_N2 and not (windmill_start or on_ground) and radio_height > CROSSBLEED_CUE_HEIGHT

functions:
  envelope_height:
    doc: The height above sea level in feet.
    source: engine spec 4.7
    body: |
      return elevation * ENVELOPE_FEET_PER_METRE

  slowest_start_speed:
    doc: The low edge of the envelope in knots.
    source: engine spec 4.7
    body: |
      return rescale(ENVELOPE_KNEE, SLOWEST_START, HIGH_START, SLOWEST_HIGH_START, envelope_height())

  is_outside_relight_envelope:
    doc: The air is too thin to light, or too slow for an engine that has run down. A fast core makes its own pressure.
    returns: bool
    body: |
      if not relight_envelope or on_ground or (not running and fix_auto_relight and n2 > ENGINE_FAIL_N2):
          return False
      return envelope_height() >= START_CEILING or (indicated_airspeed < slowest_start_speed() and not has_run)
