// Generated from the spec by `cfm56 generate`. Do not edit.
// From following.yaml. Include model.hpp, not this file.
#pragma once

namespace coupling {

static inline void follow_sim_controls(State& state, u32 engine) {
    if (state.sim_anti_ice[engine] != state.sim_anti_ice_before[engine]) {
        state.cfm56.anti_ice[engine] = state.sim_anti_ice[engine];
    }
    if (state.sim_on_fire[engine] != state.sim_on_fire_before[engine]) {
        state.cfm56.fail_fire[engine] = state.sim_on_fire[engine];
    }
    state.cfm56.fail_flameout[engine] = state.cfm56.fail_flameout[engine] || state.sim_failed[engine];
    if (!state.drives_throttle && state.sim_throttle[engine] != state.sim_throttle_before[engine]) {
        notice_other_writers(state, engine);
        offer_lever(state, engine, state.sim_throttle[engine] < 0.0f ? (state.sim_throttle[engine] / ops::max(-state.sim_lowest_throttle, -state.sim_throttle[engine])) : state.sim_throttle[engine]);
        state.lever_before[engine] = state.cfm56.thrust_lever[engine];
    }
}

static inline void follow_sim_engine(State& state, u32 engine) {
    if (state.sim_combustion[engine] && !state.sim_combustion_before[engine]) {
        if (sim_may_be_spawning(state, engine)) {
            state.cfm56.quick_start[engine] = true;
            state.cfm56.start_lever[engine] = true;
        } else if (!state.drives_start) {
            state.auto_start[engine] = state.auto_start[engine] || !state.cfm56.running[engine];
        }
    } else if (state.sim_combustion_before[engine] && !state.sim_combustion[engine] && !state.drives_start) {
        state.auto_start[engine] = false;
        state.cfm56.start_lever[engine] = false;
    }
    remember_sim_controls(state, engine);
}

static inline void remember_sim_controls(State& state, u32 engine) {
    state.sim_anti_ice_before[engine] = state.sim_anti_ice[engine];
    state.sim_on_fire_before[engine] = state.sim_on_fire[engine];
    state.sim_combustion_before[engine] = state.sim_combustion[engine];
    state.sim_throttle_before[engine] = state.sim_throttle[engine];
}

}  // namespace coupling
