doc: The EGT start limit shows until 2 s after 59 % N2, or 4 s after a start is given up (engine spec 4.11.4).
duration: 55
# Engine 2 gets no air.
set: {apu_bleed: 1, isolation_valve: 0, start_lever_2: 1}
events:
  - {at: 0, set: {start_switch_1: GRD, start_switch_2: GRD}}
  - {at: 5, set: {start_switch_2: CONT}}
  - {at: 22, set: {start_lever_1: 1}}
expect:
  - {from: 0, start_egt_limit: 725}
  - {to: 1.7, start_red_line_1: 0, start_red_line_2: 0, why: not before the readouts}
  - {first: start_red_line_1 == 0, from: 22.1, at: 47.4, within: 0.1, why: 59 % at 45.4 s}
  - {first: start_red_line_2 == 0, from: 2, at: 9.05, within: 0.1}
