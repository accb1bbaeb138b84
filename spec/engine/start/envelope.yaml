constants:
  START_CEILING: {value: 24000, unit: ft, doc: The top of the in-flight start envelope.}

outputs:
  crossbleed_start_N: {type: bool, group: start, doc: "The X-BLD cue: start this engine on the other one's air."}
  windmill_start: {type: bool, group: start, doc: The aircraft is low and fast enough for a start without the starter.}

rules:
  show_start_envelope:
    source: engine spec 4.7
    for_each: engine
    quirks:
      - Outside its speed band the X-BLD cue keeps its last value.
    body: |
      height = elevation * 3.281
      if height >= START_CEILING:
          crossbleed_start = False
          windmill_start = False
      else:
          slowest = rescale(15000, 140, 20000, 220, height)
          fastest = rescale(15000, 300, START_CEILING, 281, height)
          if radio_height <= 50:
              crossbleed_start = False
          elif slowest <= indicated_airspeed <= fastest:
              crossbleed_start = n1 < 17 and n1[other] > 17 and running[other]
          windmill_start = indicated_airspeed > fastest
