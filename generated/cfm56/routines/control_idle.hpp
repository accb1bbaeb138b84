// Generated from the spec by `cfm56 generate`. Do not edit.
// From control/idle.yaml. Include model.hpp, not this file.
#pragma once

namespace cfm56 {

// [engine spec 4.3]
inline void latch_airborne(State& state) {
    if (state.radio_height > AIRBORNE_HEIGHT) {
        state.was_airborne = true;
    }
    if (state.on_ground) {
        if (!state.was_airborne) {
            state.touchdown_timer = 0.0f;
        } else if (state.touchdown_timer == 0.0f) {
            state.touchdown_timer = state.short_field_package ? TOUCHDOWN_HOLD_SHORT_FIELD : TOUCHDOWN_HOLD;
        }
    }
}

// [engine spec 4.3]
inline void count_down_touchdown(State& state) {
    if (state.touchdown_timer > 0.0f) {
        state.touchdown_timer = ops::max(state.touchdown_timer - state.dt, 0.0f);
        if (state.touchdown_timer == 0.0f) {
            state.was_airborne = false;
        }
    }
}

// [engine spec 4.3]
inline void select_idle_mode(State& state, i32 engine) {
    if (state.on_ground && !state.was_airborne) {
        state.idle_mode[engine] = IdleMode::GROUND;
    } else if (state.eec_mode[engine] == EecMode::FAILED) {
        state.idle_mode[engine] = IdleMode::FLIGHT;
    } else if (state.fail_eec_input[engine]) {
        state.idle_mode[engine] = state.pressure_altitude < BLIND_APPROACH_ALTITUDE ? IdleMode::APPROACH : IdleMode::FLIGHT;
    } else if (state.flaps < APPROACH_FLAPS && !state.anti_ice[0] && !state.anti_ice[1]) {
        state.idle_mode[engine] = IdleMode::FLIGHT;
    } else {
        state.idle_mode[engine] = IdleMode::APPROACH;
    }
}

// [engine spec 4.4]
inline void measure_ambient_ratios(State& state) {
    state.pressure_ratio = state.ambient_pressure / STANDARD_PRESSURE;
    state.temperature_ratio = ops::max(0.0f, (state.tat + CELSIUS_TO_KELVIN) / STANDARD_KELVIN);
    state.n2_correction = pow(state.temperature_ratio, N2_THETA_EXPONENT);
    state.egt_correction = pow(state.temperature_ratio, EGT_THETA_EXPONENT);
}

// Idle is the speed that burns a set fuel flow, but no less than the mode's N2. [engine spec 4.4]
inline void schedule_idle(State& state) {
    if (state.idle_mode[0] == IdleMode::GROUND && state.idle_mode[1] == IdleMode::GROUND) {
        state.idle_n2 = ops::max(GROUND_IDLE_N2, n2_burning(state, GROUND_IDLE_FUEL_FLOW));
    } else {
        const bool either_in_flight_idle = state.idle_mode[0] == IdleMode::FLIGHT || state.idle_mode[1] == IdleMode::FLIGHT;
        const f32 lowest = either_in_flight_idle ? FLIGHT_IDLE_N2 : APPROACH_IDLE_N2;
        state.idle_n2 = ops::max(lowest, ops::min(HIGHEST_FLIGHT_IDLE_N2, n2_burning(state, FLIGHT_IDLE_FUEL_FLOW)));
    }
    state.idle_n1 = n1_at_n2(state, state.idle_n2);
    if (state.idle_n1 < LOWEST_IDLE_N1) {
        state.idle_n1 = LOWEST_IDLE_N1;
        state.idle_n2 = n2_at(state, n1_to_corrected(state.idle_n1, state.pressure_altitude, state.mach, STANDARD_TEMPERATURE));
    }
}

// Steady N2 in % at a corrected N1, in this air. [engine spec 4.4, 4.8.3]
inline f32 n2_at(const State& state, f32 cn1) {
    return state.n2_correction * cn1_to_cn2(state, cn1, state.pressure_altitude, state.mach) / N2_RPM * 100.0f;
}

// Steady N1 at an N2, both in %, in this air. [engine spec 4.4, 4.8.5]
inline f32 n1_at_n2(const State& state, f32 core_speed) {
    f32 cn2 = core_speed * 0.01f * N2_RPM;
    if (state.n2_correction != 0.0f) {
        cn2 = cn2 / state.n2_correction;
    }
    return corrected_to_n1(cn2_to_cn1(state, cn2, state.pressure_altitude, state.mach), state.temperature_ratio);
}

// The N2 in % that burns a fuel flow in lb/h, in this air. [engine spec 4.4]
inline f32 n2_burning(const State& state, f32 flow) {
    const f32 standard_flow = flow / fuel_flow_correction(state.pressure_altitude, state.oat);
    return n2_at(state, thrust_to_cn1(state, fuel_flow_to_thrust(state, standard_flow, state.pressure_altitude, state.mach), state.mach));
}

}  // namespace cfm56
