// Generated from the spec by `cfm56 generate`. Do not edit.
// From spawn.yaml. Include model.hpp, not this file.
#pragma once

namespace coupling {

static inline void wait_for_flight(State& state) {
    if (state.simvar_missing) {
        state.last_error = GaugeError::MISSING_SIMVAR;
    } else if (ops::add(state.good_frames, 1) < FRAMES_TO_TRUST) {
        state.good_frames = ops::add(state.good_frames, 1);
    } else {
        spawn(state);
    }
}

// Each engine is cold, or running and settled, as the simulator has it.
static inline void spawn(State& state) {
    take_engine_as_found(state, 0); take_engine_as_found(state, 1);
    const u32 chosen_seed = state.cfm56.seed;
    if (state.vary_seed) {
        state.cfm56.seed = state.cfm56.seed + (u32(ops::truncate(state.sim_time * 1000.0)) ^ cfm56::scramble(u32(ops::truncate(state.stock_heading * 10000.0f))));
    }
    cfm56::start_flight(state.cfm56);
    state.cfm56.seed = chosen_seed;
    complete_outputs(state);
    remember_outputs(state, 0); remember_outputs(state, 1);
    remember_for_step(state, 0); remember_for_step(state, 1);
    reset_tank_ledger(state, 0); reset_tank_ledger(state, 1);
    state.step_credit = 0.0;
    state.flight_age = 0.0f;
    state.ready = true;
}

// A frame of almost no length, so that every output is right even if the flight begins paused.
static inline void complete_outputs(State& state) {
    state.cfm56.first_frame = false;
    state.cfm56.frame_time = INSTANT;
    cfm56::frame(state.cfm56);
    state.cfm56.first_frame = true;
    state.cfm56.frame_time = f32(STEP);
}

// A lever that was set while we waited stays. Otherwise it comes from the simulator's throttle.
static inline void take_engine_as_found(State& state, u32 engine) {
    state.cfm56.flight_start[engine] = state.sim_combustion[engine] ? cfm56::FlightStart::RUNNING : cfm56::FlightStart::COLD;
    if (state.cfm56.thrust_lever[engine] == state.left_alone_lever[engine]) {
        const bool still_ours = state.sim_throttle[engine] > 0.0f && ops::abs(state.sim_throttle[engine] - state.left_throttle[engine]) < SAME_THROTTLE;
        state.cfm56.thrust_lever[engine] = still_ours ? state.left_lever[engine] : ops::max(state.sim_throttle[engine], 0.0f);
    }
    state.lever_before[engine] = state.cfm56.thrust_lever[engine];
    state.left_alone_lever[engine] = state.cfm56.thrust_lever[engine];
    state.cfm56.reverse_lever[engine] = 0.0f;
    state.cfm56.anti_ice[engine] = state.cfm56.anti_ice[engine] || state.sim_anti_ice[engine];
    state.auto_start[engine] = false;
    state.grd_spent[engine] = false;
    state.was_governed[engine] = false;
    state.n1_trim[engine] = 0.0f;
    state.fuel_charged[engine] = 0.0;
    state.cfm56.start_switch_step[engine] = 0;
    state.cfm56.ignition_select_step = 0;
    state.cfm56.start_lever_toggle[engine] = false;
    state.cfm56.reverse_toggle[engine] = false;
    remember_sim_controls(state, engine);
}

}  // namespace coupling
