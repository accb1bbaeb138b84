# What the estimated tables are made from: their axes, the terms of each formula, and the points that it must meet.
# An anchor's `within` weighs it against the data: a miss of that size costs as much as a typical data point.

thrust:
  columns: [0, 20, 25, 30, 35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 90, 95, 100, 105, 107.5]
  machs: {0: [0.0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9]}
  terms: [n^2, n^3, n^4, n^6, n^10, M n, M n^2, M n^3, M n^6, M^2, M^2 n, M^2 n^2, M^2 n^3, M^2 n^6]
  least_slope: 8                                      # lbf for each % N1
  anchors:
    # The tuning guide's six examples, as corrected thrust at corrected N1.
    - {at: 19.271, value: 830, within: 0.1}
    - {at: 74.44, value: 12174, within: 3}
    - {at: 104, value: 26643, within: 10}
    - {at: 103.65, mach: 0.2, value: 24121, within: 10}
    - {at: 93.58, mach: 0.8, value: 17781, within: 10}
    - {at: 43.53, mach: 0.8, value: -251, within: 3}
    # Stated in the table spec: one cell, and the table's range, placed at its likeliest corners.
    - {at: 107.5, value: 27600, within: 0.5}
    - {at: 107.5, mach: 0.9, value: 27800, within: 200}
    - {at: 0, mach: 0.9, value: -3150, within: 100}
    # Static thrust between idle and half lever, where nothing is measured: the square of N1.
    - {at: 30, value: 1970, within: 40}
    - {at: 45, value: 4430, within: 100}
    - {at: 60, value: 7880, within: 150}

egt:
  columns: [20, 30, 40, 42.5, 45, 47.5, 50, 52.5, 55, 60, 65, 70, 75, 80, 85, 90, 95, 100, 105]
  high_columns: [40, 42.5, 45, 47.5, 50, 52.5, 55, 57.5, 60, 62.5, 65, 67.5, 70, 72.5, 75, 77.5, 80, 82.5, 85, 87.5,
                 90, 95, 100, 105, 110]
  machs: {0: [0.2, 0.3, 0.4, 0.5, 0.6], 25000: [0.6, 0.7, 0.8, 0.9]}
  terms: ["1", n, n^2, n^3, n^4, M, M n, M n^2, high, high n^4]
  least_slope: 0.5                                    # K for each % N1
  anchors:
    - {at: 19.271, value: 701.25, within: 0.01}                           # settled idle of the measured start
    - {at: 110.4, altitude: 25000, mach: 0.8, value: 1251.8, within: 0.1}  # the N1 limit at FL350
    - {at: 30, value: 712, within: 2}                                     # recorded EGT is nearly flat above idle
    # The stated ranges of the two tables, placed at their likeliest corners.
    - {at: 20, mach: 0.6, value: 635, within: 5}
    - {at: 105, mach: 0.2, value: 1155, within: 5}
    - {at: 40, altitude: 25000, mach: 0.9, value: 638, within: 5}
    - {at: 110, altitude: 25000, mach: 0.6, value: 1260, within: 5}

fuel_flow:
  columns: [0, 1, 16, 18, 20, 22, 24, 25]
  machs:
    0: [0.0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6]
    5000: [0.0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6]
    10000: [0.2, 0.3, 0.4, 0.5, 0.6, 0.7]
    15000: [0.2, 0.3, 0.4, 0.5, 0.6, 0.7]
    20000: [0.4, 0.5, 0.6, 0.7, 0.8]
    25000: [0.4, 0.5, 0.6, 0.7, 0.8]
    29000: [0.5, 0.6, 0.7, 0.8]
    31000: &cruise [0.5, 0.6, 0.7, 0.8, 0.9]
    33000: *cruise
    35000: *cruise
    37000: *cruise
    39000: *cruise
    41000: *cruise
  terms: [s, s M, s M^2, s t, s t M, s t M^2, s t^2, s t^4, s t^4 M, s stopped, thin, thin t]
  least_slope: 40                                     # lb/h for each 1,000 lbf
  # Anchors are at a corrected N1, which the thrust table turns into thrust, unless marked `is_thrust`.
  anchors:
    - {at: 19.271, value: 650, within: 0.002}                         # ground idle of the measured start
    - {at: 21.5, value: 745, within: 0.3}                             # its overshoot: 42.5 lb/h for each % N1
    - {at: 43.53, altitude: 35000, mach: 0.8, value: 450, within: 1}  # flight idle stays on its N2 floor
    - {at: 26.3, is_thrust: true, value: 9691, within: 30}            # ICAO databank, CFM56-7B26: take-off,
    - {at: 22.355, is_thrust: true, value: 7929, within: 80}          # climb-out
    - {at: 7.89, is_thrust: true, value: 2683, within: 80}            # and approach
