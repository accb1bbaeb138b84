# Powers from plain IEEE operations, so that every back end gets the same bits.

constants:
  SMALLEST_NORMAL: {value: 2.2250738585072014e-308, type: f64, origin: computed, doc: The least normal double.}
  LARGEST_FINITE: {value: 1.7976931348623157e308, type: f64, origin: computed, doc: The greatest double.}
  ROUNDING_SHIFT:
    value: 211106232532992
    type: f64
    origin: computed
    doc: 1.5 × 2^47. Adding it rounds a double to 32nds and leaves their count in the low bits.

tables:
  LOG2_OF_CENTRE:
    doc: log2(c) at the centres c = 1 + i/32.
    origin: computed
    method: Rounded from 50 digits.
    type: f64
    values: [
      0.0, 0.044394119358453436, 0.0874628412503394, 0.12928301694496647,
      0.16992500144231237, 0.20945336562894978, 0.2479275134435855, 0.28540221886224837,
      0.32192809488736235, 0.3575520046180837, 0.3923174227787603, 0.42626475470209796,
      0.45943161863729726, 0.4918530963296747, 0.5235619560570128, 0.5545888516776374,
      0.5849625007211562, 0.6147098441152082, 0.6438561897747247, 0.6724253419714956,
      0.7004397181410922, 0.7279204545631992, 0.7548875021634686, 0.7813597135246596,
      0.8073549220576041, 0.8328900141647416, 0.8579809951275721, 0.8826430493618412,
      0.9068905956085185, 0.9307373375628862, 0.9541963103868752, 0.9772799234999164]

  INVERSE_OF_CENTRE:
    doc: 1/c at the same centres.
    origin: computed
    method: Rounded from 50 digits.
    type: f64
    values: [
      1.0, 0.9696969696969697, 0.9411764705882353, 0.9142857142857143,
      0.8888888888888888, 0.8648648648648649, 0.8421052631578947, 0.8205128205128205,
      0.8, 0.7804878048780488, 0.7619047619047619, 0.7441860465116279,
      0.7272727272727273, 0.7111111111111111, 0.6956521739130435, 0.6808510638297872,
      0.6666666666666666, 0.6530612244897959, 0.64, 0.6274509803921569,
      0.6153846153846154, 0.6037735849056604, 0.5925925925925926, 0.5818181818181818,
      0.5714285714285714, 0.5614035087719298, 0.5517241379310345, 0.5423728813559322,
      0.5333333333333333, 0.5245901639344263, 0.5161290322580645, 0.5079365079365079]

  EXP2_OF_STEP:
    doc: 2^(i/32).
    origin: computed
    method: Rounded from 50 digits.
    type: f64
    values: [
      1.0, 1.0218971486541166, 1.0442737824274138, 1.0671404006768237,
      1.0905077326652577, 1.1143867425958924, 1.1387886347566916, 1.1637248587775775,
      1.189207115002721, 1.215247359980469, 1.241857812073484, 1.2690509571917332,
      1.2968395546510096, 1.3252366431597413, 1.3542555469368927, 1.383909881963832,
      1.4142135623730951, 1.4451808069770467, 1.4768261459394993, 1.5091644275934228,
      1.5422108254079407, 1.5759808451078865, 1.6104903319492543, 1.645755478153965,
      1.681792830507429, 1.718619298122478, 1.7562521603732995, 1.7947090750031072,
      1.8340080864093424, 1.8741676341103, 1.9152065613971474, 1.9571441241754002]

functions:
  log2:
    doc: >-
      The base-2 logarithm, from the nearest centre and a Taylor series. Zero and subnormals give -inf,
      negative numbers NaN.
    args: ["x: f64"]
    returns: f64
    body: |
      if not SMALLEST_NORMAL <= x <= LARGEST_FINITE:
          return -from_bits(0x7FF0000000000000) if 0 <= x < 1 else sqrt(x)
      rounded = bits(x) + 0x0000400000000000
      i = i32(rounded >> 47) & 31
      exponent = i32(rounded >> 52) - 1023
      mantissa = from_bits(bits(x) - (u64(exponent) << 52))
      centre = from_bits((rounded & 0x000F800000000000) | 0x3FF0000000000000)
      r = (mantissa - centre) * INVERSE_OF_CENTRE[i]
      r2 = r * r
      low = (1.4426950408889634 - 0.7213475204444817 * r) + r2 * (0.4808983469629878 - 0.36067376022224085 * r)
      high = (0.28853900817779266 - 0.2404491734814939 * r) + r2 * 0.2060992915555662
      return (f64(exponent) + LOG2_OF_CENTRE[i]) + r * (low + (r2 * r2) * high)

  exp2:
    doc: 2^x, from the nearest 32nd and a Taylor series. Results beyond 2^±1020 become inf and 0.
    args: ["x: f64"]
    returns: f64
    body: |
      if not abs(x) <= 1020:
          return 0 if x < 0 else x * LARGEST_FINITE
      shifted = x + ROUNDING_SHIFT
      steps = bits(shifted)
      r = x - (shifted - ROUNDING_SHIFT)
      scale = EXP2_OF_STEP[i32(steps) & 31] * from_bits(((steps >> 5) + 1023) << 52)
      r2 = r * r
      low = 0.24022650695910072 + 0.05550410866482158 * r
      high = 0.009618129107628477 + 0.0013333558146428443 * r
      return scale * ((1 + 0.6931471805599453 * r) + r2 * (low + r2 * high))

  pow64:
    doc: x^y for x >= 0, as exp2(y · log2(x)). A negative x, and 0^0, give NaN.
    args: ["x: f64", "y: f64"]
    returns: f64
    body: |
      return exp2(y * log2(x))

  pow:
    doc: x^y, computed in double and rounded once.
    args: [x, y]
    body: |
      return pow_from_log(log2(f64(x)), y)

  pow_from_log:
    doc: The same from log2(x), for several powers of one base.
    args: ["log_x: f64", y]
    body: |
      return f32(exp2(f64(y) * log_x))
