// Generated from the spec by `cfm56 generate`. Do not edit.
// From performance/table_reading.yaml. Include model.hpp, not this file.
#pragma once

namespace cfm56 {

// The Mach number at which the tables are read. [table spec 1]
static inline f32 table_mach(const State& state, f32 mach) {
    if (state.on_ground && f64(mach) < TAXI_MACH && !state.smooth_schedules) {
        return 0.0f;
    }
    return mach;
}

// A corrected N1 from an inverse table, kept from falling below idle in flight. [table spec 1]
static inline f32 floor_in_flight(const State& state, f32 cn1) {
    if (cn1 < SUB_IDLE_CN1 && !state.on_ground) {
        return SUB_IDLE_CN1_FLOOR;
    }
    return cn1;
}

// The upper index of the first segment that holds x, or of the end segment beyond which x lies. [table
// spec 1]
[[gnu::always_inline]] static inline i32 nearest_segment(Row axis, f32 x) {
    if (x < axis[0]) {
        return 1;
    }
    return ops::inner_segment(axis, x);
}

// The upper index of the pair of Mach rows to read. NaN reads the last pair. [table spec 1]
[[gnu::always_inline]] static inline i32 mach_segment(Row machs, f32 mach) {
    const i32 i = ops::inner_segment(machs, mach);
    if (mach == machs[i] && f64(mach) > ops::floor(f64(mach) * 10.0 + 0.5) / 10.0) {
        return ops::min(ops::add(i, 1), ops::subtract(machs.size, 1));
    }
    return i;
}

// The line through two points. It rounds as rescale between them and as rescale_linear outside. [table
// spec 1]
static inline f32 through_points(f32 x0, f32 y0, f32 x1, f32 y1, f32 x) {
    if (x0 <= x && x <= x1) {
        return x1 > x0 ? ((x - x0) * (y1 - y0) / (x1 - x0) + y0) : y0;
    }
    return rescale_linear(x0, y0, x1, y1, x);
}

// A row at x, on the line through the segment that ends at index i.
[[gnu::always_inline]] static inline f32 along_segment(Row axis, Row values, i32 i, f32 x) {
    return through_points(axis[ops::subtract(i, 1)], values[ops::subtract(i, 1)], axis[i], values[i], x);
}

// Linear between the breakpoints, and continued beyond the first and the last. [table spec 1]
[[gnu::always_inline]] static inline f32 extrapolate(Row axis, Row values, f32 x) {
    return along_segment(axis, values, nearest_segment(axis, x), x);
}

// A grid at x and a Mach number, from rows r - 1 and r. It continues along x and holds in Mach.
[[gnu::always_inline]] static inline f32 between_rows(Grid table, i32 r, f32 x, f32 mach) {
    const i32 i = nearest_segment(table.columns, x);
    const f32 slower = along_segment(table.columns, table[ops::subtract(r, 1)], i, x);
    const f32 faster = along_segment(table.columns, table[r], i, x);
    return rescale(table.rows[ops::subtract(r, 1)], slower, table.rows[r], faster, mach);
}

}  // namespace cfm56
