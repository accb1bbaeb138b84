// Generated from the spec by `cfm56 generate`. Do not edit.
// From turbine/sim_schedule.yaml. Include model.hpp, not this file.
#pragma once

namespace law {

// The aircraft flies on our engines.cfg, which is known by the odd digits of its lowest throttle.
static inline bool has_our_turbine(const State& state) {
    return ops::abs(state.sim_lowest_throttle - SIM_LOWEST_THROTTLE) < SAME_LIMIT;
}

// A spool speed as the simulator corrects it.
static inline f32 sim_corrected(const State& state, f32 speed) {
    return speed / ops::sqrt((state.stock_tat + cfm56::CELSIUS_TO_KELVIN) / cfm56::STANDARD_KELVIN);
}

// One column of a table, between its rows.
[[gnu::always_inline]] static inline f32 sim_cell(Grid table, f32 key, i32 column) {
    const i32 r = ops::inner_segment(table.rows, key);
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

// The corrected N2 that one of the tables' throttle positions commands in this air.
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

// The N1 at which the simulator's turbine settles with this corrected N2.
static inline f32 sim_fan_speed_at(const State& state, f32 core_speed) {
    const Row speeds = SIM_FAN_SPEED.columns;
    const i32 i = ops::inner_segment(speeds, core_speed);
    const f32 below = sim_cell(SIM_FAN_SPEED, state.stock_mach, ops::subtract(i, 1));
    const f32 above = sim_cell(SIM_FAN_SPEED, state.stock_mach, i);
    return cfm56::through_points(speeds[ops::subtract(i, 1)], below, speeds[i], above, core_speed) / sim_corrected(state, 1.0f);
}

// The N1 at which the simulator's turbine settles with this throttle, forward or reverse.
static inline f32 sim_n1_at(const State& state, f32 position) {
    const Row throttles = SIM_SLOW_COMMAND.columns;
    const i32 i = ops::inner_segment(throttles, ops::abs(position));
    const f32 below = sim_commanded_core_speed(state, ops::subtract(i, 1));
    return sim_fan_speed_at(state, cfm56::rescale(throttles[ops::subtract(i, 1)], below, throttles[i], sim_commanded_core_speed(state, i), ops::abs(position)));
}

}  // namespace law
