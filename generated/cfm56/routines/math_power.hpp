// Generated from the spec by `cfm56 generate`. Do not edit.
// From math/power.yaml. Include model.hpp, not this file.
#pragma once

namespace cfm56 {

// The base-2 logarithm, from the nearest centre and a Taylor series. Zero and subnormals give -inf,
// negative numbers NaN.
static inline f64 log2(f64 x) {
    if (!(SMALLEST_NORMAL <= x && x <= LARGEST_FINITE)) {
        return (0.0 <= x && x < 1.0) ? (-ops::from_bits(0x7ff0000000000000ull)) : ops::sqrt(x);
    }
    const u64 rounded = ops::bits(x) + 0x400000000000ull;
    const i32 i = i32(rounded >> 0x2full) & 31;
    const i32 exponent = ops::subtract(i32(rounded >> 0x34ull), 1023);
    const f64 mantissa = ops::from_bits(ops::bits(x) - (u64(exponent) << 0x34ull));
    const f64 centre = ops::from_bits((rounded & 0xf800000000000ull) | 0x3ff0000000000000ull);
    const f64 r = (mantissa - centre) * INVERSE_OF_CENTRE[i];
    const f64 r2 = r * r;
    const f64 low = 1.4426950408889634 - 0.7213475204444817 * r + r2 * (0.4808983469629878 - 0.36067376022224085 * r);
    const f64 high = 0.28853900817779266 - 0.2404491734814939 * r + r2 * 0.2060992915555662;
    return f64(exponent) + LOG2_OF_CENTRE[i] + r * (low + r2 * r2 * high);
}

// 2^x, from the nearest 32nd and a Taylor series. Results beyond 2^±1020 become inf and 0.
static inline f64 exp2(f64 x) {
    if (!(ops::abs(x) <= 1020.0)) {
        return x < 0.0 ? 0.0 : (x * LARGEST_FINITE);
    }
    const f64 shifted = x + ROUNDING_SHIFT;
    const u64 steps = ops::bits(shifted);
    const f64 r = x - (shifted - ROUNDING_SHIFT);
    const f64 scale = EXP2_OF_STEP[i32(steps) & 31] * ops::from_bits(((steps >> 0x5ull) + 0x3ffull) << 0x34ull);
    const f64 r2 = r * r;
    const f64 low = 0.24022650695910072 + 0.05550410866482158 * r;
    const f64 high = 0.009618129107628477 + 0.0013333558146428443 * r;
    return scale * (1.0 + 0.6931471805599453 * r + r2 * (low + r2 * high));
}

// x^y for x >= 0, as exp2(y · log2(x)). A negative x, and 0^0, give NaN.
static inline f64 pow64(f64 x, f64 y) {
    return exp2(y * log2(x));
}

// x^y, computed in double and rounded once.
static inline f32 pow(f32 x, f32 y) {
    return pow_from_log(log2(f64(x)), y);
}

// The same from log2(x), for several powers of one base.
static inline f32 pow_from_log(f64 log_x, f32 y) {
    return f32(exp2(f64(y) * log_x));
}

}  // namespace cfm56
