// Generated from the spec by `cfm56 generate`. Do not edit.
// From control/reverser.yaml. Include model.hpp, not this file.
#pragma once

namespace cfm56 {

// The toggle, the hold button and the lever. [engine spec 4.14]
static inline void select_reverse(State& state, u32 engine) {
    const bool may_select = !state.fix_reverse_in_flight || is_low_enough_to_reverse(state);
    if (!state.throttle_override) {
        if (!state.reverse_selected[engine]) {
            if ((state.reverse_toggle[engine] || state.reverse_hold[engine]) && state.thrust_lever[engine] < LEVER_AT_IDLE && may_select) {
                state.reverse_selected[engine] = true;
                state.thrust_lever[engine] = 0.0f;
            }
        } else if (state.reverse_toggle[engine] && state.reverse_lever[engine] <= LEVER_AT_IDLE && !state.reverse_held[engine]) {
            state.reverse_selected[engine] = false;
            state.reverse_lever[engine] = 0.0f;
        }
    }
    state.reverse_toggle[engine] = false;
    if (state.reverse_hold[engine] && state.reverse_selected[engine] && !state.throttle_override) {
        state.reverse_held[engine] = true;
        state.reverse_lever[engine] = 1.0f;
    } else if (state.reverse_held[engine]) {
        state.reverse_held[engine] = false;
        state.reverse_lever[engine] = 0.0f;
    }
    if (state.reverse_lever[engine] >= IDLE_REVERSE && may_select) {
        state.reverse_selected[engine] = true;
    } else if (state.reverse_lever[engine] == 0.0f && state.reverse_lever_before[engine] != 0.0f) {
        state.reverse_selected[engine] = false;
    }
    state.reverse_lever_before[engine] = state.reverse_lever[engine];
}

// The sleeve needs hydraulics and the fire handle in, and opens only near the ground. [engine spec 4.14]
static inline void move_reverser(State& state, u32 engine) {
    if (state.hydraulics[engine] || state.standby_hydraulics) {
        if (!state.fire_handle[engine]) {
            state.reverser_commanded[engine] = state.reverse_selected[engine] && (state.reverser_commanded[engine] || is_low_enough_to_reverse(state));
        }
        if (state.reverser_commanded[engine]) {
            state.reverser[engine] = stroke(state, state.reverser[engine], true, state.hydraulics[engine] ? DEPLOY_TIME : STANDBY_DEPLOY_TIME);
        } else {
            state.reverser[engine] = stroke(state, state.reverser[engine], false, state.hydraulics[engine] ? STOW_TIME : STANDBY_STOW_TIME);
        }
    }
    state.reverse_interlock_released[engine] = state.reverser_commanded[engine] && state.reverser[engine] >= INTERLOCK_SLEEVE;
}

static inline bool is_low_enough_to_reverse(const State& state) {
    return state.on_ground || state.radio_height < REVERSER_HEIGHT;
}

// The reverse lever, held at idle reverse until the interlocks let the sleeve open. [engine spec 4.14]
static inline f32 allowed_reverse_lever(const State& state, u32 engine) {
    return state.reverser_commanded[engine] ? state.reverse_lever[engine] : ops::min(state.reverse_lever[engine], IDLE_REVERSE);
}

}  // namespace cfm56
