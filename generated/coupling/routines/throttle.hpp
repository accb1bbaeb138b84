// Generated from the spec by `cfm56 generate`. Do not edit.
// From throttle.yaml. Include model.hpp, not this file.
#pragma once

namespace coupling {

// [engine spec 7.3]
static inline void drive_sim_throttle(State& state, u32 engine) {
    state.write_throttles = state.drives_throttle;
    state.n1_error[engine] = 0.0f;
    f32 forward = 0.0f;
    const f32 most = state.cfm56.reverser[engine] >= REVERSING_SLEEVE ? (-state.sim_lowest_throttle) : 1.0f;
    if (state.drives_throttle && is_governed(state, engine)) {
        forward = governed_throttle(state, engine, most);
    }
    if (state.cfm56.reverser[engine] >= REVERSING_SLEEVE) {
        state.throttle_to_sim[engine] = -ops::min(ops::max(forward, LEAST_REVERSE_THROTTLE), most);
    } else {
        state.throttle_to_sim[engine] = forward;
    }
    state.left_throttle[engine] = state.drives_throttle ? state.throttle_to_sim[engine] : state.sim_throttle[engine];
    state.left_lever[engine] = state.cfm56.thrust_lever[engine];
}

static inline bool is_governed(const State& state, u32 engine) {
    return state.cfm56.running[engine] && !state.cfm56.starting[engine];
}

// Also moves the integral, unless the throttle is at the stop that the error pushes it against.
static inline f32 governed_throttle(State& state, u32 engine, f32 most) {
    const f32 seconds = ops::max(f32(state.elapsed), 0.001f);
    const f32 rate = state.was_governed[engine] ? ((state.cfm56.n1_commanded[engine] - state.n1_commanded_before[engine]) / f32(STEP)) : 0.0f;
    const f32 target = state.cfm56.n1_commanded[engine] + rate * f32(state.step_credit);
    const f32 coming = cfm56::towards(target, state.cfm56.n1_requested[engine], ops::abs(rate) * seconds) - target;
    const f32 lead = coming * ops::max((SIM_CORE_LAG + SIM_FAN_LAG) / seconds + 0.5f, 1.0f);
    if (state.was_governed[engine] && state.sim_combustion[engine]) {
        state.n1_error[engine] = target - state.sim_n1[engine];
    }
    const f32 gain = LOOP_GAIN * ops::min(LOOP_GAIN_FRAME / seconds, 1.0f);
    const f32 position = sim_throttle_for(state, (target + lead + gain * state.n1_error[engine]) * (1.0f + state.n1_trim[engine]));
    const bool at_stop = state.n1_error[engine] > 0.0f ? (position >= most) : (position <= 0.0f);
    if (ops::abs(rate) < STEADY_RATE && !at_stop) {
        const f32 share = ops::min((1.0f + gain) * seconds / TRIM_TIME, LARGEST_TRIM_STEP);
        state.n1_trim[engine] = cfm56::limit(state.n1_trim[engine] + share * state.n1_error[engine] / ops::max(target, cfm56::LOWEST_IDLE_N1), -LARGEST_TRIM, LARGEST_TRIM);
    }
    return position;
}

// A spool speed as the simulator corrects it.
static inline f32 sim_corrected(const State& state, f32 speed) {
    return speed / ops::sqrt((state.stock_tat + cfm56::CELSIUS_TO_KELVIN) / cfm56::STANDARD_KELVIN);
}

// One column of a table, between its rows.
[[gnu::always_inline]] static inline f32 sim_cell(Grid table, f32 key, i32 column) {
    const i32 r = ops::min(ops::segment(table.rows, key), ops::subtract(table.rows.size, 1));
    return cfm56::rescale(table.rows[ops::subtract(r, 1)], table[ops::subtract(r, 1)][column], table.rows[r], table[r][column], key);
}

// The corrected N2 at which the simulator's turbine has this N1.
static inline f32 sim_core_speed_for(const State& state, f32 fan_speed) {
    const f32 wanted = sim_corrected(state, fan_speed);
    const Row speeds = SIM_FAN_SPEED.columns;
    f32 below = sim_cell(SIM_FAN_SPEED, state.stock_mach, 0);
    for (i32 i = 1, end_of_i_ = speeds.size; i < end_of_i_; ++i) {
        const f32 above = sim_cell(SIM_FAN_SPEED, state.stock_mach, i);
        if (above >= wanted) {
            return cfm56::rescale(below, speeds[ops::subtract(i, 1)], above, speeds[i], wanted);
        }
        below = above;
    }
    return speeds[ops::subtract(speeds.size, 1)];
}

static inline f32 sim_commanded_core_speed(const State& state, i32 column) {
    const f32 thinness = cfm56::STANDARD_PRESSURE / state.stock_ambient_pressure;
    const f32 slow = sim_cell(SIM_SLOW_COMMAND, thinness, column);
    return cfm56::rescale(SIM_SLOW_MACH, slow, SIM_FAST_MACH, sim_cell(SIM_FAST_COMMAND, thinness, column), state.stock_mach);
}

// The throttle at which the simulator's turbine settles at this N1.
static inline f32 sim_throttle_for(const State& state, f32 fan_speed) {
    const f32 wanted = sim_core_speed_for(state, fan_speed);
    const Row throttles = SIM_SLOW_COMMAND.columns;
    f32 below = sim_commanded_core_speed(state, 0);
    for (i32 i = 1, end_of_i_ = throttles.size; i < end_of_i_; ++i) {
        const f32 above = sim_commanded_core_speed(state, i);
        if (above >= wanted) {
            return cfm56::rescale(below, throttles[ops::subtract(i, 1)], above, throttles[i], wanted);
        }
        below = above;
    }
    return 1.0f;
}

}  // namespace coupling
