// Generated from the spec by `cfm56 generate`. Do not edit.
// From start/envelope.yaml. Include model.hpp, not this file.
#pragma once

namespace cfm56 {

// Tells the crew how to restart in flight. Fast enough, the airflow turns the core and no starter is
// needed. Slower than that, X-BLD shows over a dead engine, which then needs the other engine's bleed air.
// [engine spec 4.7]
static inline void show_start_envelope(State& state, u32 engine) {
    const f32 height = envelope_height(state);
    if (height >= START_CEILING) {
        state.crossbleed_start[engine] = false;
        state.windmill_start = false;
    } else {
        const f32 fastest = rescale(ENVELOPE_KNEE, WINDMILL_SPEED, START_CEILING, HIGH_WINDMILL_SPEED, height);
        if (state.radio_height <= CROSSBLEED_CUE_HEIGHT) {
            state.crossbleed_start[engine] = false;
        } else if (!state.fix_crossbleed_cue && (slowest_start_speed(state) <= state.indicated_airspeed && state.indicated_airspeed <= fastest)) {
            state.crossbleed_start[engine] = (state.n1[engine] < CROSSBLEED_CUE_N1 && CROSSBLEED_CUE_N1 < state.n1[1 - engine]) && state.running[1 - engine];
        }
        state.windmill_start = state.indicated_airspeed > fastest;
    }
    if (state.fix_crossbleed_cue) {
        state.crossbleed_start[engine] = state.n2[engine] < STARTING_N2 && !(state.windmill_start || state.on_ground) && state.radio_height > CROSSBLEED_CUE_HEIGHT;
    }
}

// The height above sea level in feet. [engine spec 4.7]
static inline f32 envelope_height(const State& state) {
    return state.elevation * ENVELOPE_FEET_PER_METRE;
}

// The low edge of the envelope in knots. [engine spec 4.7]
static inline f32 slowest_start_speed(const State& state) {
    return rescale(ENVELOPE_KNEE, SLOWEST_START, HIGH_START, SLOWEST_HIGH_START, envelope_height(state));
}

// The air is too thin to light, or too slow for an engine that has run down. A fast core makes its own
// pressure.
static inline bool is_outside_relight_envelope(const State& state, u32 engine) {
    if (!state.relight_envelope || state.on_ground || (!state.running[engine] && state.fix_auto_relight && state.n2[engine] > ENGINE_FAIL_N2)) {
        return false;
    }
    return envelope_height(state) >= START_CEILING || (state.indicated_airspeed < slowest_start_speed(state) && !state.has_run[engine]);
}

}  // namespace cfm56
