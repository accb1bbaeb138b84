// Generated from the spec by `cfm56 generate`. Do not edit.
// From control/eec.yaml. Include model.hpp, not this file.
#pragma once

namespace cfm56 {

// The EEC needs air data to work out its limit. After 15 s of bad inputs it goes to soft alternate and
// keeps the last good temperature. It goes on to hard alternate 15 s after the lever has reached idle, or
// at once when its switch is turned off, and then assumes a standard day. [engine spec 4.3]
static inline void select_eec_mode(State& state, u32 engine) {
    if (state.fail_eec[engine]) {
        state.eec_switch[engine] = false;
    }
    if (!state.eec_switch[engine]) {
        state.eec_mode[engine] = state.fail_eec[engine] ? EecMode::FAILED : EecMode::HARD_ALTERNATE;
        state.eec_input_timer[engine] = 0.0f;
        state.eec_idle_timer[engine] = 0.0f;
    } else if (state.eec_mode[engine] < EecMode::SOFT_ALTERNATE) {
        state.eec_mode[engine] = EecMode::NORMAL;
    }
    if (state.eec_mode[engine] == EecMode::NORMAL) {
        if (!state.fail_eec_input[engine]) {
            state.eec_idle_timer[engine] = 0.0f;
        } else if (state.eec_input_timer[engine] == 0.0f) {
            state.eec_input_timer[engine] = SOFT_ALTERNATE_DELAY;
        } else {
            state.eec_input_timer[engine] = state.eec_input_timer[engine] - state.dt;
            if (state.eec_input_timer[engine] <= 0.0f) {
                state.eec_input_timer[engine] = 0.0f;
                state.eec_mode[engine] = EecMode::SOFT_ALTERNATE;
            }
        }
    } else if (state.eec_mode[engine] == EecMode::SOFT_ALTERNATE) {
        state.eec_idle_timer[engine] = 0.0f;
        if (state.thrust_lever[engine] < LEVER_AT_IDLE) {
            state.eec_mode[engine] = EecMode::SOFT_AT_IDLE;
        }
    } else if (state.eec_mode[engine] == EecMode::SOFT_AT_IDLE) {
        state.eec_idle_timer[engine] = state.eec_idle_timer[engine] + state.dt;
        if (state.eec_idle_timer[engine] >= HARD_ALTERNATE_DELAY) {
            state.eec_mode[engine] = EecMode::HARD_ALTERNATE;
            state.eec_switch[engine] = false;
            state.eec_idle_timer[engine] = 0.0f;
        }
    }
    if (state.eec_mode[engine] == EecMode::NORMAL) {
        state.eec_frozen_oat[engine] = state.oat;
    }
}

// Finds the N1 at which EGT or N2 would reach its limit in this air, so that a full lever overheats and
// overspeeds neither engine. Both engines share the figure. [engine spec 4.5]
static inline void find_shared_limits(State& state) {
    const f32 hottest = EGT_LIMIT + ops::max(ops::max(0.0f, state.egt_offset[0]), state.egt_offset[1]);
    state.egt_limit_cn1 = cegt_to_cn1(state, (hottest + CELSIUS_TO_KELVIN) / state.egt_correction, state.pressure_altitude, state.mach);
    state.normal_n1_limit = n1_limit_at(state, state.temperature_ratio, state.temperature_log, state.n2_correction);
    state.uncapped_idle_use = uncapped_use(state.idle_n1);
}

// Sets what the two ends of this engine's lever mean. An alternate mode works its limit out from the
// temperature that it believes, a failed EEC limits next to nothing, and ice on the inlet takes thrust
// away. With `eec_holds_rating`, every mode reaches the rated maximum, and normal mode stops there.
// [engine spec 4.5]
static inline void limit_n1(State& state, u32 engine) {
    if (state.eec_mode[engine] == EecMode::FAILED) {
        state.n1_limit[engine] = FAILED_EEC_N1_LIMIT;
    } else if (state.reverse_selected[engine]) {
        state.n1_limit[engine] = HIGHEST_N1_LIMIT;
    } else if (state.eec_mode[engine] == EecMode::NORMAL) {
        state.n1_limit[engine] = state.normal_n1_limit;
    } else {
        const f32 assumed_oat = state.eec_mode[engine] == EecMode::HARD_ALTERNATE ? isa_temperature(state.pressure_altitude) : state.eec_frozen_oat[engine];
        const f32 assumed = (total_temperature(assumed_oat, state.mach) + CELSIUS_TO_KELVIN) / STANDARD_KELVIN;
        const f64 log_assumed = log2(f64(assumed));
        const f32 correction = assumed < 0.0f ? assumed : pow_from_log(log_assumed, N2_THETA_EXPONENT);
        state.n1_limit[engine] = n1_limit_at(state, assumed, log_assumed, correction);
    }
    if (state.eec_holds_rating) {
        state.n1_limit[engine] = ops::max(state.n1_limit[engine], state.n1_maximum[engine]);
    }
    state.full_use[engine] = ops::min(HIGHEST_USE, uncapped_use(state.n1_limit[engine]));
    state.rated_lever[engine] = 1.0f;
    const bool is_held = state.eec_holds_rating || state.n1_maximum[engine] + FULL_LEVER_MARGIN < state.n1_limit[engine];
    if (is_held && state.eec_mode[engine] == EecMode::NORMAL && !state.reverse_selected[engine]) {
        state.n1_limit[engine] = state.eec_holds_rating ? state.n1_maximum[engine] : (state.n1_maximum[engine] + FULL_LEVER_MARGIN);
        state.rated_lever[engine] = uncapped_use(state.n1_limit[engine]) / state.full_use[engine];
    }
    state.ice_factor[engine] = ops::max(f32(1.0 - ICE_USE_LOSS * f64(state.inlet_ice[engine] * state.inlet_ice[engine])), LEAST_ICE_FACTOR);
    state.idle_use[engine] = capped_use(state, engine, state.uncapped_idle_use);
}

// The N1 at which EGT or N2 reaches its limit, for the temperature ratio and N2 correction that the EEC
// believes. [engine spec 4.5]
static inline f32 n1_limit_at(const State& state, f32 theta, f64 log_theta, f32 n2_factor) {
    const f32 cn2 = n2_factor != 0.0f ? (N2_LIMIT / n2_factor) : N2_LIMIT;
    const f32 by_n2 = cn2_to_cn1(state, cn2, state.pressure_altitude, state.mach);
    const f32 lower = ops::min(state.egt_limit_cn1, by_n2);
    f32 n1_at_limit{};
    if (is_past_last_breakpoint(lower, theta, log_theta)) {
        n1_at_limit = pow_from_log(log_theta, f32(THETA_EXPONENT[ops::subtract(THETA_EXPONENT.size, 1)])) * lower;
    } else {
        n1_at_limit = ops::min(uncorrect_n1(state.egt_limit_cn1, theta, log_theta), uncorrect_n1(by_n2, theta, log_theta));
    }
    return limit(n1_at_limit, LOWEST_N1_LIMIT, HIGHEST_N1_LIMIT);
}

}  // namespace cfm56
