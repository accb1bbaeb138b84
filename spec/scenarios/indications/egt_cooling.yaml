doc: A stopped engine cools fast while it is hot, and very slowly below 100 °C (engine spec 10.3).
duration: 120
events:
  - {at: 1, set: {egt_1: 800, egt_2: 90}}
expect:
  - {at: 6, egt_1: 447.5, within: 0.2, why: from 0.2 a second at 900 °C to 0.0141 at 180 °C}
  - {at: 31, egt_1: 188.8, within: 0.2}
  - {at: 120, egt_1: 110.6, within: 0.2, why: and to 0.0009 at 100 °C}
  - {at: 101, egt_2: 83.54, within: 0.05, why: 15 + 75 × exp(-0.09)}
