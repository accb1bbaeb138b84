// Generated from the spec by `cfm56 generate`. Do not edit.
// From start/envelope.yaml. Include model.hpp, not this file.
#pragma once

namespace cfm56 {

// [engine spec 4.7]
static inline void show_start_envelope(State& state, u32 engine) {
    const f32 height = state.elevation * 3.281f;
    if (height >= START_CEILING) {
        state.crossbleed_start[engine] = false;
        state.windmill_start = false;
    } else {
        const f32 slowest = rescale(15000.0f, 140.0f, 20000.0f, 220.0f, height);
        const f32 fastest = rescale(15000.0f, 300.0f, START_CEILING, 281.0f, height);
        if (state.radio_height <= 50.0f) {
            state.crossbleed_start[engine] = false;
        } else if (slowest <= state.indicated_airspeed && state.indicated_airspeed <= fastest) {
            state.crossbleed_start[engine] = state.n1[engine] < 17.0f && state.n1[1 - engine] > 17.0f && state.running[1 - engine];
        }
        state.windmill_start = state.indicated_airspeed > fastest;
    }
}

}  // namespace cfm56
