// Generated from the spec by `cfm56 generate`. Do not edit.
// From keys.yaml. Include model.hpp, not this file.
#pragma once

namespace coupling {

// One stock key event, as soon as it arrives.
static inline void take_key(State& state, u32 engine) {
    if (state.key_is_for[engine] && state.use_key_events) {
        if (i32(state.key_action) >= i32(KeyAction::STARTER)) {
            take_start_key(state, engine);
        } else if (state.drive_throttle && !state.indications_only) {
            notice_other_writers(state, engine);
            take_throttle_key(state, engine);
            state.lever_before[engine] = state.cfm56.thrust_lever[engine];
        }
    }
}

static inline void take_throttle_key(State& state, u32 engine) {
    if (state.key_action == KeyAction::AXIS) {
        state.throttle_axis[engine] = cfm56::limit(state.key_value, -AXIS_LIMIT, AXIS_LIMIT);
        offer_lever(state, engine, calibrated(state, engine, state.key_value));
    } else if (state.key_action == KeyAction::POSITION) {
        offer_lever(state, engine, cfm56::limit(state.key_value, -1.0f, 1.0f));
    } else if (state.key_action == KeyAction::LEVER_TO) {
        take_lever_by_key(state, engine);
        press_reverse(state, engine, false);
        state.cfm56.thrust_lever[engine] = cfm56::limit(state.key_value, 0.0f, 1.0f);
    } else if (state.key_action == KeyAction::LEVER_BY) {
        take_lever_by_key(state, engine);
        nudge_lever(state, engine, state.key_value);
    } else {
        press_reverse(state, engine, state.key_action == KeyAction::REVERSE ? (state.key_value != 0.0f) : (state.cfm56.reverse_lever[engine] < cfm56::IDLE_REVERSE));
    }
}

static inline void take_start_key(State& state, u32 engine) {
    const bool at_grd = state.cfm56.start_switch[engine] == cfm56::StartSwitch::GRD;
    if (state.key_action == KeyAction::STARTER || state.key_action == KeyAction::STARTER_TOGGLE) {
        const bool engage = state.key_action == KeyAction::STARTER ? (state.key_value != 0.0f) : (!at_grd);
        if (engage && state.cfm56.n2[engine] < cfm56::CUT_OUT_N2) {
            state.cfm56.start_switch[engine] = cfm56::StartSwitch::GRD;
        } else if (engage) {
            state.grd_heard[engine] = GRD_SILENCE;
        } else if (at_grd) {
            state.cfm56.start_switch[engine] = cfm56::StartSwitch::OFF;
        }
    } else if (state.key_action == KeyAction::IGNITION) {
        if (!at_grd) {
            state.cfm56.start_switch[engine] = state.key_value >= f32(i32(SimIgnition::ON)) ? cfm56::StartSwitch::CONT : cfm56::StartSwitch::OFF;
        }
    } else if (state.key_action == KeyAction::FUEL) {
        state.cfm56.start_lever[engine] = state.key_value != 0.0f;
    } else if (state.key_action == KeyAction::FUEL_TOGGLE) {
        state.cfm56.start_lever[engine] = !state.cfm56.start_lever[engine];
    } else if (state.key_action == KeyAction::MIXTURE) {
        if (ops::abs(state.key_value - state.mixture_heard[engine]) > MIXTURE_MOVE) {
            state.mixture_heard[engine] = cfm56::limit(state.key_value, 0.0f, 1.0f);
            state.cfm56.start_lever[engine] = state.key_value > 0.5f;
        }
    } else if (state.key_action == KeyAction::AUTO_START) {
        state.auto_start[engine] = state.auto_start[engine] || !state.cfm56.running[engine];
    } else if (state.key_action == KeyAction::AUTO_SHUTDOWN) {
        state.auto_start[engine] = false;
        state.cfm56.start_lever[engine] = false;
        state.cfm56.start_switch[engine] = cfm56::StartSwitch::OFF;
    } else if (state.sim_new_fuel_system && state.key_value == f32(state.engine_valve_number[engine])) {
        const bool opens = state.key_action == KeyAction::VALVE_OPEN || (state.key_action == KeyAction::VALVE_SET && state.key_second_value);
        state.cfm56.start_lever[engine] = opens || (state.key_action == KeyAction::VALVE_TOGGLE && !state.cfm56.start_lever[engine]);
    }
}

}  // namespace coupling
