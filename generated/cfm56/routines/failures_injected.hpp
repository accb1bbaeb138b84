// Generated from the spec by `cfm56 generate`. Do not edit.
// From failures/injected.yaml. Include model.hpp, not this file.
#pragma once

namespace cfm56 {

// [engine spec A.3]
static inline void clear_failures(State& state, u32 engine) {
    state.fail_fire[engine] = false;
    state.fail_flameout[engine] = false;
    state.fail_vibration[engine] = false;
    state.fail_separation[engine] = false;
    state.fail_generator[engine] = false;
    state.fail_oil_pump[engine] = false;
    state.fail_oil_leak[engine] = false;
    state.fail_eec_input[engine] = false;
    state.fail_eec[engine] = false;
    state.fail_hung_start[engine] = false;
    state.fail_hot_start[engine] = false;
    state.fail_bird_strike[engine] = false;
    state.fail_overspeed[engine] = false;
    state.on_fire[engine] = false;
    state.engine_failed[engine] = false;
    state.separated[engine] = false;
    state.oil_pump_failed[engine] = false;
    state.start_hung[engine] = false;
    state.start_was_hot[engine] = false;
    state.generator_failed[engine] = false;
    state.flameout_timer[engine] = 0.0f;
    state.vibration_timer[engine] = 0.0f;
    state.vibrating[engine] = false;
    state.shaken_apart[engine] = false;
    state.flicker_timer[engine] = 0.0f;
    state.flame[engine] = false;
    state.overspeed_time[engine] = 0.0f;
    state.hot_oil_time[engine] = 0.0f;
    state.low_oil_time[engine] = 0.0f;
    state.suction_timer[engine] = 0.0f;
    state.suction_starved[engine] = false;
    state.rain_timer[engine] = 0.0f;
}

// [engine spec 4.12]
static inline void time_flameout_failure(State& state, u32 engine) {
    if (state.fail_bird_strike[engine]) {
        state.fail_flameout[engine] = true;
    }
    if (!state.fail_flameout[engine]) {
        state.flameout_timer[engine] = 0.0f;
    } else if (state.flameout_timer[engine] == 0.0f) {
        if (state.running[engine]) {
            state.flicker_timer[engine] = random_between(state, engine, 3.0f, 7.0f);
        }
        state.flameout_timer[engine] = random_between(state, engine, 30.0f, 90.0f);
    } else {
        state.flameout_timer[engine] = ops::max(state.flameout_timer[engine] - state.dt, 0.0f);
        state.fail_flameout[engine] = state.flameout_timer[engine] > 0.0f;
    }
}

// One time in twenty the engine fails at once; otherwise the harder it shakes, the sooner. [engine spec
// 4.12]
static inline void time_vibration_failure(State& state, u32 engine) {
    state.vibrating[engine] = false;
    if (!state.fail_vibration[engine]) {
        state.vibration_timer[engine] = 0.0f;
        state.shaken_apart[engine] = false;
    } else if (state.running[engine] && !state.engine_failed[engine]) {
        if (state.vibration_timer[engine] == 0.0f) {
            const f32 luck = random_between(state, engine, 0.0f, 200.0f);
            if (luck >= 10.0f) {
                state.vibration_timer[engine] = random_between(state, engine, 15.0f, 240.0f);
            }
        } else if (state.vibration[engine] < 3.7f) {
            const f32 slowest = rescale(50.0f, 0.5f, 150.0f, 0.0f, state.vibration_timer[engine]);
            state.vibration_timer[engine] = ops::max(state.vibration_timer[engine] - state.dt * rescale(0.0f, slowest, 3.7f, 1.0f, state.vibration[engine]), 0.0f);
        } else {
            state.vibration_timer[engine] = ops::max(state.vibration_timer[engine] - state.dt * rescale(3.7f, 1.0f, 5.0f, 3.0f, state.vibration[engine]), 0.0f);
        }
        state.vibrating[engine] = state.vibration_timer[engine] > 0.0f;
        state.shaken_apart[engine] = !state.vibrating[engine];
    }
}

// [engine spec 4.12]
static inline void apply_failures(State& state, u32 engine) {
    state.on_fire[engine] = state.fail_fire[engine];
    state.engine_failed[engine] = has_failed(state, engine);
    state.separated[engine] = state.fail_separation[engine];
    state.generator_failed[engine] = state.fail_generator[engine];
    state.oil_pump_failed[engine] = state.fail_oil_pump[engine];
    if (state.fail_oil_leak[engine]) {
        state.oil_quantity[engine] = ops::max(state.oil_quantity[engine] - OIL_LEAK_RATE * state.dt, 0.0f);
    }
    if (state.separated[engine]) {
        state.n1[engine] = 0.0f;
        state.n1_core[engine] = 0.0f;
        state.n2[engine] = 0.0f;
        state.n2_core[engine] = 0.0f;
    }
}

// [engine spec 4.12]
static inline void flicker_flame(State& state, u32 engine) {
    if (state.fail_bird_strike[engine] && state.engine_failed[engine]) {
        state.fail_bird_strike[engine] = false;
        if (state.n2[engine] > 45.0f) {
            state.flicker_timer[engine] = random_between(state, engine, 5.0f, 10.0f);
        }
    }
    if (state.flicker_timer[engine] > 0.0f) {
        state.flicker_timer[engine] = ops::max(state.flicker_timer[engine] - state.dt, 0.0f);
        state.flame_timer[engine] = state.flame_timer[engine] - state.dt;
        if (state.flame_timer[engine] <= 0.0f) {
            state.flame[engine] = !state.flame[engine];
            if (state.flame[engine]) {
                state.flame_timer[engine] = random_between(state, engine, 0.3f, 0.7f);
            } else {
                state.flame_timer[engine] = random_between(state, engine, 0.5f, 2.5f);
            }
        }
    } else {
        state.flame[engine] = false;
        state.flame_timer[engine] = 0.0f;
    }
}

static inline bool has_failed(const State& state, u32 engine) {
    return state.fail_flameout[engine] || (state.fail_vibration[engine] && state.shaken_apart[engine]) || state.fail_overspeed[engine];
}

}  // namespace cfm56
