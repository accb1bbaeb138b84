// Generated from the spec by `cfm56 generate`. Do not edit.
// From failures/flameout.yaml. Include model.hpp, not this file.
#pragma once

namespace cfm56 {

// [engine spec 4.12]
static inline void flame_out_on_suction(State& state, u32 engine) {
    const bool pumped = state.boost_pump[engine] || (state.crossfeed && state.boost_pump[1 - engine]);
    const bool exposed = state.suction_flameout && !state.on_ground && state.elevation > SUCTION_CEILING && !pumped;
    if (!exposed || !(state.running[engine] || state.start_lever[engine])) {
        state.suction_timer[engine] = 0.0f;
    } else if (state.suction_timer[engine] > 0.0f) {
        state.suction_timer[engine] = ops::max(state.suction_timer[engine] - state.slow_tick_time, 0.0f);
    } else if (state.running[engine]) {
        const f32 luck = random_between(state, engine, 0.0f, 1.0f);
        state.suction_timer[engine] = rescale(SUCTION_CEILING, 120.0f, 12500.0f, 12.0f, state.elevation) + 30.0f * luck;
    }
    state.suction_starved[engine] = 0.0f < state.suction_timer[engine] && state.suction_timer[engine] <= FORCED_OFF_TIME;
    if (state.suction_starved[engine]) {
        state.running[engine] = false;
    }
}

// [engine spec 4.12]
static inline void flame_out_in_rain(State& state, u32 engine) {
    const f32 water = ops::max(state.precipitation, state.hail);
    const bool severe = water > HEAVY_PRECIPITATION || (water > FREEZING_PRECIPITATION && (-12.0f < state.tat && state.tat < 0.0f));
    const f32 position = state.start_switch_position[engine];
    const bool at_off = (state.fix_rain_switch ? position : state.start_switch_position[0]) == f32(i32(StartSwitch::OFF));
    const bool protected_ = position >= f32(i32(StartSwitch::CONT)) || (position >= f32(i32(StartSwitch::OFF)) && (state.auto_ignition || at_off));
    if (!severe || protected_) {
        state.rain_timer[engine] = 0.0f;
    } else if (state.rain_timer[engine] > 0.0f) {
        state.rain_timer[engine] = ops::max(state.rain_timer[engine] - state.slow_tick_time, 0.0f);
    } else if (state.running[engine]) {
        state.rain_timer[engine] = random_between(state, engine, 80.0f, 180.0f);
        state.rain_timer[engine] = state.rain_timer[engine] * rescale(FREEZING_PRECIPITATION, 1.8f, 1.0f, 0.7f, state.precipitation);
        if (ops::abs(state.rain_timer[engine] - state.rain_timer[1]) < 16.0f) {
            state.rain_timer[engine] = state.rain_timer[engine] + 20.0f;
        }
    }
    if (is_drowned(state, engine)) {
        state.running[engine] = false;
    }
}

// Rain or hail is holding the flame out.
static inline bool is_drowned(const State& state, u32 engine) {
    return 0.0f < state.rain_timer[engine] && state.rain_timer[engine] <= FORCED_OFF_TIME;
}

}  // namespace cfm56
