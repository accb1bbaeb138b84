tables:
  N2_LOW:
    doc: Corrected N2 up to Mach 0.6, trim included. The Mach 0 row continues the Mach 0.2 and 0.3 rows.
    origin: published
    source: table spec 5
    unit: rpm
    columns: {name: corrected N1, unit: "%", at: [19, 20, 30, 40, 50, 60]}
    rows: {name: Mach}
    cells:
      0.0: [8590, 8790, 10900, 11750, 12220, 12600]
      0.2: [8290, 8490, 10700, 11750, 12220, 12600]
      0.3: [8140, 8340, 10600, 11750, 12220, 12600]
      0.4: [8140, 8340, 10350, 11650, 12170, 12600]
      0.5: [8090, 8290, 10150, 11650, 12120, 12600]
      0.6: [7340, 7540,  9900, 11400, 12120, 12600]

  N2_HIGH:
    doc: Corrected N2 from Mach 0.6, trim included. From 20,000 ft the first row serves lower speeds too.
    origin: published
    source: table spec 5
    unit: rpm
    columns: {name: corrected N1, unit: "%", at: [30, 40, 50, 60]}
    rows: {name: Mach}
    cells:
      0.6: [9600, 11250, 12095, 12500]
      0.7: [9000, 10950, 12170, 12500]
      0.8: [8750, 10825, 11820, 12500]
      0.9: [8300, 10650, 11670, 12500]

  N2_LINE_SEA_LEVEL:
    doc: Corrected N2 above the tables at sea level, a straight line at any Mach number.
    origin: published
    source: table spec 5
    unit: rpm
    columns: {name: corrected N1, unit: "%", at: [60, 108]}
    values: [12600, 14755]

  N2_LINE_HIGH:
    doc: Corrected N2 above the tables from 20,000 ft, a straight line at any Mach number.
    origin: published
    source: table spec 5
    unit: rpm
    columns: {name: corrected N1, unit: "%", at: [60, 108]}
    values: [12500, 15050]
