// Generated from the spec by `cfm56 generate`. Do not edit.
// From math/interpolation.yaml. Include model.hpp, not this file.
#pragma once

namespace cfm56 {

// The straight line through two points, held at its ends. The points may come in either order. [table spec
// 2]
static inline f32 rescale(f32 x0, f32 y0, f32 x1, f32 y1, f32 x) {
    if (x1 > x0) {
        if (x0 > x) {
            return y0;
        }
        if (x > x1) {
            return y1;
        }
    } else if (x1 == x0) {
        return x > x1 ? y1 : y0;
    } else {
        if (x > x0) {
            return y0;
        }
        if (x1 > x) {
            return y1;
        }
    }
    return (x - x0) * (y1 - y0) / (x1 - x0) + y0;
}

// The straight line through two points, extrapolated; 0 when they share one x. [table spec 2]
static inline f32 rescale_linear(f32 x0, f32 y0, f32 x1, f32 y1, f32 x) {
    const f32 width = x1 - x0;
    if (width != 0.0f) {
        return (x - x0) * ((y1 - y0) / width) + y0;
    }
    return 0.0f;
}

// The value kept between two bounds. With crossed bounds, anything above the upper one gives it. [table
// spec 2]
static inline f32 limit(f32 value, f32 low, f32 high) {
    return value > high ? high : ops::max(value, low);
}

// Linear between the breakpoints, held beyond the first and the last.
[[gnu::always_inline]] static inline f32 interpolate(Row axis, Row values, f32 x) {
    const i32 i = ops::inner_segment(axis, x);
    return rescale(axis[ops::subtract(i, 1)], values[ops::subtract(i, 1)], axis[i], values[i], x);
}

// A curve at x, held beyond its ends.
[[gnu::always_inline]] static inline f32 lookup(Curve table, f32 x) {
    return interpolate(table.columns, table.values, x);
}

}  // namespace cfm56
