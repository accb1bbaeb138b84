// Generated from the spec by `cfm56 generate`. Do not edit.
// From performance/net_thrust.yaml. Include model.hpp, not this file.
#pragma once

namespace cfm56 {

// Corrected net thrust in lbf from corrected N1 in %. [table spec 7]
static inline f32 cn1_to_thrust(const State& state, f32 cn1, f32 mach) {
    const f32 m = table_mach(state, mach);
    const f32 speed = ops::max(cn1, THRUST.columns[0]);
    const i32 last = ops::subtract(THRUST.rows.size, 1);
    if (m <= THRUST.rows[last]) {
        return between_rows(THRUST, mach_segment(THRUST.rows, m), speed, m);
    }
    if (m <= 1.0f) {
        const i32 i = nearest_segment(THRUST.columns, speed);
        const f32 subsonic = along_segment(THRUST.columns, THRUST[last], i, speed);
        const f32 below = sonic_thrust(THRUST[last][ops::subtract(i, 1)]);
        const f32 above = sonic_thrust(THRUST[last][i]);
        const f32 sonic = through_points(THRUST.columns[ops::subtract(i, 1)], below, THRUST.columns[i], above, speed);
        return rescale(THRUST.rows[last], subsonic, 1.0f, sonic, m);
    }
    return 0.0f;
}

// A cell of the Mach 1 row, from the cell of the last row. [table spec 7]
static inline f32 sonic_thrust(f32 subsonic) {
    const f64 lost = f64(SONIC_THRUST_OFFSET + subsonic) * SONIC_THRUST_LOSS - f64(SONIC_THRUST_OFFSET);
    return f32(f64(subsonic) - lost);
}

// Corrected N1 in % from corrected net thrust in lbf. [table spec 7]
static inline f32 thrust_to_cn1(const State& state, f32 net_thrust, f32 mach) {
    const f32 m = table_mach(state, mach);
    const i32 last = ops::subtract(THRUST.rows.size, 1);
    if (m <= THRUST.rows[last]) {
        const i32 r = mach_segment(THRUST.rows, m);
        const f32 slower = thrust_row_cn1(THRUST[ops::subtract(r, 1)], net_thrust);
        const f32 faster = thrust_row_cn1(THRUST[r], net_thrust);
        return rescale(THRUST.rows[ops::subtract(r, 1)], slower, THRUST.rows[r], faster, m);
    }
    if (m <= 1.0f) {
        return rescale(THRUST.rows[last], thrust_row_cn1(THRUST[last], net_thrust), 1.0f, 0.0f, m);
    }
    return 0.0f;
}

// One thrust row read backwards, held below its first cell and continued above its last. [table spec 7]
[[gnu::always_inline]] static inline f32 thrust_row_cn1(Row cells, f32 net_thrust) {
    const i32 i = ops::segment(cells, net_thrust);
    if (i < cells.size) {
        return rescale(cells[ops::subtract(i, 1)], THRUST.columns[ops::subtract(i, 1)], cells[i], THRUST.columns[i], net_thrust);
    }
    return along_segment(cells, THRUST.columns, ops::subtract(i, 1), net_thrust);
}

}  // namespace cfm56
