// Generated from the spec by `cfm56 generate`. Do not edit.
// From starting.yaml. Include model.hpp, not this file.
#pragma once

namespace coupling {

// One engine at a time, the second first. Fuel waits for the igniters' N2 and for any lock-out to end.
static inline void sequence_auto_start(State& state, u32 engine) {
    const bool waits = state.auto_start[1 - engine] && (state.auto_start_time[1 - engine] > 0.0f || i32(engine + 1) == 1) && state.auto_start_time[engine] == 0.0f;
    if (!state.auto_start[engine] || waits) {
        state.auto_start_time[engine] = 0.0f;
    } else if (state.cfm56.running[engine] && !state.cfm56.starting[engine]) {
        state.auto_start[engine] = false;
    } else if (state.cfm56.running[engine] && !state.cfm56.start_lever[engine]) {
        state.auto_start[engine] = false;
    } else if (state.auto_start_time[engine] > AUTO_START_LIMIT) {
        state.auto_start[engine] = false;
        state.cfm56.start_lever[engine] = false;
        state.cfm56.start_switch[engine] = cfm56::StartSwitch::OFF;
        state.last_error = GaugeError::AUTO_START_FAILED;
    } else {
        state.auto_start_time[engine] = state.auto_start_time[engine] + f32(STEP);
        if (state.cfm56.n2[engine] < cfm56::CUT_OUT_N2) {
            state.cfm56.start_switch[engine] = cfm56::StartSwitch::GRD;
            state.grd_spent[engine] = false;
        } else if (!state.cfm56.running[engine]) {
            state.cfm56.start_switch[engine] = cfm56::StartSwitch::OFF;
        }
        if (!state.cfm56.running[engine]) {
            state.cfm56.start_lever[engine] = state.cfm56.n2[engine] >= cfm56::IGNITION_N2 && state.cfm56.fuel_enabled[engine] && !state.cfm56.has_run[engine] && !state.cfm56.start_aborted[engine];
        }
    }
}

// An automatic start borrows air and power for the step, and the aircraft's own values come back after it.
static inline void frame_with_auto_start_air(State& state) {
    const bool own_air = state.cfm56.ground_air;
    const f32 own_pressure = state.cfm56.ground_air_pressure;
    const f32 own_isolation = state.cfm56.isolation_valve;
    const f32 own_left_pack = state.cfm56.pack_left;
    const f32 own_right_pack = state.cfm56.pack_right;
    const bool own_battery_bus = state.cfm56.battery_bus;
    const bool own_standby_bus = state.cfm56.standby_bus;
    const cfm56::IgnitionSelect own_ignition = state.cfm56.ignition_select;
    const bool borrows = state.auto_start[0] || state.auto_start[1];
    if (borrows) {
        state.cfm56.ground_air = true;
        state.cfm56.ground_air_pressure = AUTO_START_AIR;
        state.cfm56.isolation_valve = 1.0f;
        state.cfm56.pack_left = 0.0f;
        state.cfm56.pack_right = 0.0f;
        state.cfm56.battery_bus = true;
        state.cfm56.standby_bus = true;
        state.cfm56.ignition_select = cfm56::IgnitionSelect::BOTH;
    }
    cfm56::frame(state.cfm56);
    if (borrows) {
        state.cfm56.ground_air = own_air;
        state.cfm56.ground_air_pressure = own_pressure;
        state.cfm56.isolation_valve = own_isolation;
        state.cfm56.pack_left = own_left_pack;
        state.cfm56.pack_right = own_right_pack;
        state.cfm56.battery_bus = own_battery_bus;
        state.cfm56.standby_bus = own_standby_bus;
        state.cfm56.ignition_select = own_ignition;
    }
}

// A physical switch with no solenoid stays in GRD, and hardware may send that again.
static inline void refuse_stuck_grd(State& state, u32 engine) {
    state.grd_spent[engine] = is_governed(state, engine) || (state.grd_spent[engine] && (state.cfm56.running[engine] || state.grd_heard[engine] > 0.0f));
    state.grd_heard[engine] = ops::max(state.grd_heard[engine] - f32(STEP), 0.0f);
    if (state.ignore_stuck_grd && state.grd_spent[engine] && state.cfm56.start_switch[engine] == cfm56::StartSwitch::GRD) {
        state.cfm56.start_switch[engine] = cfm56::StartSwitch::OFF;
        state.grd_heard[engine] = GRD_SILENCE;
    }
    state.grd_before[engine] = state.cfm56.start_switch[engine] == cfm56::StartSwitch::GRD;
}

static inline void signal_solenoid(State& state, u32 engine) {
    state.start_solenoid[engine] = state.cfm56.start_switch[engine] == cfm56::StartSwitch::GRD;
    const bool released = state.grd_before[engine] && !state.start_solenoid[engine] && state.cfm56.n2[engine] > cfm56::CUT_OUT_N2;
    state.grd_spent[engine] = state.grd_spent[engine] || released;
    state.release_timer[engine] = released ? RELEASE_PULSE : ops::max(state.release_timer[engine] - state.cfm56.dt, 0.0f);
    state.start_release[engine] = state.release_timer[engine] > 0.0f;
}

}  // namespace coupling
