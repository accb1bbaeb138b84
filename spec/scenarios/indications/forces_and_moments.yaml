doc: One engine at 12,350 lbf, the other stopped, as forces on the airframe within 1 % (engine spec 4.10).
duration: 1
start: running
set: {thrust_lever_1: 0.5, flight_start_2: COLD}
expect:
  - {at: 1, thrust_1: 12350, within: 124, why: the tuning guide's figure}
  - {at: 1, axial_force: -54936, within: 550, why: in newtons and aft positive}
  - {at: 1, normal_force: 4806, within: 48, why: × 0.08749}
  - {at: 1, side_force: 3373, within: 34, why: × 0.0614}
  - {at: 1, pitch_moment: 93169, within: 930, why: × 1.696}
  - {at: 1, roll_moment: 18547, within: 185, why: side force × 5.499}
  - {at: 1, yaw_moment: 277377, within: 2770, why: side force × 82.24}
