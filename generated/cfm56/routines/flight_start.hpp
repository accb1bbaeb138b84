// Generated from the spec by `cfm56 generate`. Do not edit.
// From flight_start.yaml. Include model.hpp, not this file.
#pragma once

namespace cfm56 {

// Once, before the first frame, with the air data and levers set. [engine spec 4.2, A.3]
inline void start_flight(State& state) {
    reset_shared_state(state);
    draw_scatter(state, 0); draw_scatter(state, 1);
    clear_failures(state, 0); clear_failures(state, 1);
    reset_engine_for_flight(state, 0); reset_engine_for_flight(state, 1);
    schedule_idle_and_limits(state);
    settle_for_flight(state, 0); settle_for_flight(state, 1);
}

inline void reset_shared_state(State& state) {
    state.first_frame = true;
    state.dt = FIRST_STEP;
    state.slow_tick_time = 0.0f;
    state.was_airborne = !state.on_ground && state.settle_at_start;
    state.touchdown_timer = 0.0f;
    state.ignition_select = IgnitionSelect::RIGHT;
}

// [engine spec 4.2, A.3]
inline void draw_scatter(State& state, i32 engine) {
    state.random_counter[engine] = scramble(state.seed);
    state.egt_offset[engine] = 0.0f;
    state.spool_time_factor[engine] = 1.0f;
    if (state.scatter) {
        state.random_counter[engine] = scramble(state.random_counter[engine] + u32((engine + 1)));
        const f32 offset = random_between(state, engine, 0.0f, 2.0f * EGT_SCATTER);
        state.egt_offset[engine] = offset - EGT_SCATTER;
        const f32 cut = random_between(state, engine, 0.0f, ACCELERATION_SCATTER[engine]);
        state.spool_time_factor[engine] = 1.0f - cut;
    }
}

// [engine spec 4.2, A.2]
inline void reset_engine_for_flight(State& state, i32 engine) {
    if (state.flight_start[engine] == FlightStart::RESTORED) {
        state.start_lever[engine] = state.mixture[engine] > 0.2f;
        state.reverser_commanded[engine] = state.reverse_selected[engine];
        reset_engine(state, engine, state.running[engine], state.n1_core[engine], state.n2_core[engine]);
    } else {
        state.reverse_selected[engine] = false;
        state.reverser_commanded[engine] = false;
        state.reverser[engine] = 0.0f;
        reset_running_or_cold(state, engine, state.flight_start[engine] == FlightStart::RUNNING);
    }
    state.fuel_used[engine] = 0.0;
    state.oil_quantity[engine] = 1.0f;
    state.eec_mode[engine] = EecMode::NORMAL;
    state.eec_input_timer[engine] = 0.0f;
    state.eec_idle_timer[engine] = 0.0f;
    state.eec_frozen_oat[engine] = state.oat;
}

inline void settle_for_flight(State& state, i32 engine) {
    if (state.settle_at_start && state.flight_start[engine] == FlightStart::RUNNING) {
        settle_engine(state, engine);
    }
}

// Instant start and stop, for an instructor or a test.
inline void run_quick_commands(State& state, i32 engine) {
    if (state.quick_stop[engine]) {
        reset_running_or_cold(state, engine, false);
    } else if (state.quick_start[engine] && !state.running[engine]) {
        reset_running_or_cold(state, engine, true);
        settle_engine(state, engine);
    }
    state.quick_start[engine] = false;
    state.quick_stop[engine] = false;
}

inline void reset_running_or_cold(State& state, i32 engine, bool lit) {
    state.start_lever[engine] = lit;
    state.mixture[engine] = f32(lit);
    state.throttle_use[engine] = 0.0f;
    reset_engine(state, engine, lit, lit ? START_N1 : 0.0f, lit ? START_N2 : 0.0f);
}

// Every memory of one engine, for given spool speeds and with the start switch at OFF. [engine spec 4.2]
inline void reset_engine(State& state, i32 engine, bool lit, f32 fan_speed, f32 core_speed) {
    state.running[engine] = lit;
    state.running_before[engine] = lit;
    state.has_run[engine] = lit;
    state.n1[engine] = fan_speed;
    state.n1_core[engine] = fan_speed;
    state.n2[engine] = core_speed;
    state.n2_core[engine] = core_speed;
    state.n2_core_before[engine] = core_speed;
    state.vibration[engine] = lookup(VIBRATION_BY_N1, fan_speed) / 100.0f;
    state.fan_rate[engine] = 0.0f;
    state.starting[engine] = false;
    state.was_stopped[engine] = false;
    state.start_switch[engine] = StartSwitch::OFF;
    state.start_knob[engine] = 1.0f;
    state.start_switch_position[engine] = 1.0f;
    state.start_switch_detent[engine] = 1.0f;
    state.start_valve[engine] = 0.0f;
    state.ignition[engine] = Igniters::NONE;
    state.igniter_on[engine] = true;
    state.lock_out_timer[engine] = 0.0f;
    state.fuel_enabled[engine] = true;
    state.spar_delay[engine] = lit ? 1.0 : 0.0;
    state.spar_valve[engine] = f32(lit);
    state.engine_valve[engine] = f32(lit);
    state.metering_valve[engine] = f32(lit);
    state.fuel_surge[engine] = FuelSurge::NONE;
    state.fuel_flow[engine] = 0.0f;
    state.fuel_burn[engine] = 0.0f;
    state.egt[engine] = state.tat;
    state.egt_rate[engine] = 0.0f;
    state.start_egt_factor[engine] = 1.0f;
    state.wet_factor[engine] = 1.0f;
    state.engine_lost[engine] = EngineLost::NO;
    state.start_aborted[engine] = false;
    state.oil_base_temperature[engine] = state.tat;
    state.oil_temperature[engine] = oil_temperature_target(state, engine);
}

// Puts a running engine where it would come to rest at its thrust lever, in this air.
inline void settle_engine(State& state, i32 engine) {
    state.throttle_use[engine] = lever_to_use(state, engine, reverse_aware_lever(state, engine));
    state.n1_commanded[engine] = use_to_n1(state, engine, state.throttle_use[engine]);
    state.n1[engine] = state.n1_commanded[engine];
    state.n1_core[engine] = state.n1_commanded[engine];
    const f32 corrected = n1_to_corrected_tat(state.n1[engine], state.tat, STANDARD_TEMPERATURE);
    state.n2[engine] = n2_at(state, corrected);
    state.n2_core[engine] = state.n2[engine];
    state.n2_core_before[engine] = state.n2[engine];
    state.egt[engine] = ops::max(egt_at(state, corrected) + state.egt_offset[engine], 0.0f);
    state.egt_before[engine] = state.egt[engine];
    state.fuel_burn[engine] = fuel_burn_at(state, state.n1[engine]);
    state.fuel_flow[engine] = state.fuel_burn[engine];
    state.vibration[engine] = lookup(VIBRATION_BY_N1, state.n1[engine]) / 100.0f;
    state.oil_base_temperature[engine] = oil_equilibrium(state, engine);
    state.oil_temperature[engine] = oil_temperature_target(state, engine);
    state.readout_timer[engine] = READOUT_TIMER_TOP;
}

}  // namespace cfm56
