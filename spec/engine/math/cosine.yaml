constants:
  TURNS_PER_RADIAN: {value: 0.15915494309189535, type: f64, origin: computed, doc: 1 / 2π.}

tables:
  SINE_SERIES:
    doc: The coefficients of sin(2πt) / t in powers of t², the highest first.
    origin: computed
    method: Taylor series, rounded from 50 digits.
    type: f64
    values: [
      0.0011309237482517963, -0.012031585942120627, 0.10422916220813984, -0.7181223017785006,
      3.819952584848282, -15.09464257682299, 42.058693944897655, -76.70585975306139,
      81.60524927607506, -41.34170224039976, 6.283185307179586]

functions:
  cos:
    doc: The cosine of an angle in radians, as the sine of its distance from a quarter turn.
    args: ["angle: f64"]
    returns: f64
    body: |
      turns = angle * TURNS_PER_RADIAN
      t = 0.25 - abs(turns - floor(turns + 0.5))
      total: f64 = 0
      for i in range(len(SINE_SERIES)):
          total = total * (t * t) + SINE_SERIES[i]
      return total * t
