// Generated from the spec by `cfm56 generate`. Do not edit.
// From combustion/flame.yaml. Include model.hpp, not this file.
#pragma once

namespace cfm56 {

// [engine spec 4.3]
inline void toggle_start_lever(State& state, i32 engine) {
    state.start_lever[engine] = state.start_lever[engine] != state.start_lever_toggle[engine];
    state.start_lever_toggle[engine] = false;
}

// [engine spec 4.3]
inline void lag_mixture(State& state, i32 engine) {
    state.mixture[engine] = lag(state, state.mixture[engine], f32(state.start_lever[engine]), 0.0f, 1.0f, 1.0f);
}

// Fuel and a spark light the engine; it goes out when the fuel stops or it fails. [engine spec 7.1]
inline void burn(State& state, i32 engine) {
    const bool has_fuel = state.mixture[engine] > 0.0f && fuel_valves_open(state, engine) && fuel_reaches_valves(state, engine) && state.fuel_enabled[engine];
    const bool keeps_burning = state.fix_flame_out_when_unlit ? is_lit(state, engine) : state.running[engine];
    state.running[engine] = has_fuel && !state.engine_failed[engine] && !state.separated[engine] && (keeps_burning || state.ignition[engine] != Igniters::NONE);
}

// [engine spec 10.3]
inline void move_fuel_valves(State& state, i32 engine) {
    const bool may_open = state.start_lever[engine] && !state.fire_handle[engine] && state.hot_battery_bus;
    if (!may_open) {
        state.spar_delay[engine] = 0.0;
    } else if (!(state.spar_delay[engine] > SPAR_VALVE_DELAY)) {
        state.spar_delay[engine] = state.spar_delay[engine] + f64(state.dt);
    }
    state.spar_valve[engine] = travel(state, state.spar_valve[engine], f32(state.spar_delay[engine] > SPAR_VALVE_DELAY), 0.0f, 1.0f, FUEL_VALVE_TIME);
    state.engine_valve[engine] = travel(state, state.engine_valve[engine], f32(may_open && !state.start_aborted[engine]), 0.0f, 1.0f, FUEL_VALVE_TIME);
}

// [engine spec 4.9]
inline bool fuel_valves_open(const State& state, i32 engine) {
    return state.spar_valve[engine] >= FUEL_VALVE_OPEN && state.engine_valve[engine] >= FUEL_VALVE_OPEN;
}

inline bool fuel_reaches_valves(const State& state, i32 engine) {
    return state.fuel_available[engine] && state.fuel_selector[engine] != FuelSelector::NONE && !state.suction_starved[engine];
}

}  // namespace cfm56
