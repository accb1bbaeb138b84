// Generated from the spec by `cfm56 generate`. Do not edit.
// From math/cosine.yaml. Include model.hpp, not this file.
#pragma once

namespace cfm56 {

// The cosine of an angle in radians, as the sine of its distance from a quarter turn.
static inline f64 cos(f64 angle) {
    const f64 turns = angle * TURNS_PER_RADIAN;
    const f64 t = 0.25 - ops::abs(turns - ops::floor(turns + 0.5));
    f64 total = 0.0;
    for (i32 i = 0, end_of_i_ = SINE_SERIES.size; i < end_of_i_; ++i) {
        total = total * (t * t) + SINE_SERIES[i];
    }
    return total * t;
}

}  // namespace cfm56
