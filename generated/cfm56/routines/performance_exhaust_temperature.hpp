// Generated from the spec by `cfm56 generate`. Do not edit.
// From performance/exhaust_temperature.yaml. Include model.hpp, not this file.
#pragma once

namespace cfm56 {

// Corrected EGT in kelvin from corrected N1 in %, at a pressure altitude in feet. [table spec 6]
static inline f32 cn1_to_cegt(const State& state, f32 cn1, f32 altitude, f32 mach) {
    return read_egt_tables(state, cn1, altitude, mach, false);
}

// Corrected N1 in % from corrected EGT in kelvin, at a pressure altitude in feet. [table spec 6]
static inline f32 cegt_to_cn1(const State& state, f32 cegt, f32 altitude, f32 mach) {
    return floor_in_flight(state, read_egt_tables(state, cegt, altitude, mach, true));
}

// The low table, the high one or a blend of the two. Backwards, x is EGT and the result N1. [table spec 6]
static inline f32 read_egt_tables(const State& state, f32 x, f32 altitude, f32 mach, bool backwards) {
    const f32 m = limit(table_mach(state, mach), 0.0f, HIGHEST_TABLE_MACH);
    if (altitude < EGT_BLEND_ALTITUDE) {
        return read_egt_table(EGT_LOW, x, m, backwards);
    }
    f32 aloft = 0.0f;
    if (altitude >= EGT_BLEND_ALTITUDE && m <= HIGHEST_TABLE_MACH) {
        aloft = read_egt_table(EGT_HIGH, x, m, backwards);
    }
    if (altitude < EGT_HIGH_ALTITUDE) {
        const f32 below = read_egt_table(EGT_LOW, x, m, backwards);
        return rescale(EGT_BLEND_ALTITUDE, below, EGT_HIGH_ALTITUDE, aloft, altitude);
    }
    return aloft;
}

// One EGT table at a Mach number. Where a row dips, the first segment that reaches the EGT is read. [table
// spec 6]
[[gnu::always_inline]] static inline f32 read_egt_table(Grid table, f32 x, f32 mach, bool backwards) {
    const i32 r = mach_segment(table.rows, mach);
    f32 slower{};
    f32 faster{};
    if (backwards) {
        slower = egt_line(table[ops::subtract(r, 1)], table.columns, nearest_segment(table[ops::subtract(r, 1)], x), x);
        faster = egt_line(table[r], table.columns, nearest_segment(table[r], x), x);
    } else {
        const i32 i = nearest_segment(table.columns, x);
        slower = egt_line(table.columns, table[ops::subtract(r, 1)], i, x);
        faster = egt_line(table.columns, table[r], i, x);
    }
    return rescale_linear(table.rows[ops::subtract(r, 1)], slower, table.rows[r], faster, mach);
}

// The line through the segment that ends at index i, rounded as rescale_linear inside it too.
[[gnu::always_inline]] static inline f32 egt_line(Row axis, Row values, i32 i, f32 x) {
    return rescale_linear(axis[ops::subtract(i, 1)], values[ops::subtract(i, 1)], axis[i], values[i], x);
}

}  // namespace cfm56
