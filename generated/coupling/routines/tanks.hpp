// Generated from the spec by `cfm56 generate`. Do not edit.
// From tanks.yaml. Include model.hpp, not this file.
#pragma once

namespace coupling {

static inline void watch_tanks(State& state) {
    const f64 level = state.sim_new_fuel_system ? state.sim_numbered_centre : state.sim_classic_centre;
    state.outside_change = level - ((state.centre_under_way && tank_write_landed(state)) ? state.centre_to_sim : state.centre_seen);
    if (state.centre_under_way) {
        state.centre_overwritten = still_overwritten(state, state.centre_overwritten, state.outside_change);
        state.centre_under_way = !tank_write_landed(state);
    }
    state.centre_seen = level;
    watch_wing_tank(state, 0); watch_wing_tank(state, 1);
}

static inline void watch_wing_tank(State& state, u32 engine) {
    const f64 level = state.sim_new_fuel_system ? state.sim_numbered_wing[engine] : state.sim_classic_wing[engine];
    const f64 change = level - ((state.wing_under_way[engine] && tank_write_landed(state)) ? state.wing_to_sim[engine] : state.wing_seen[engine]);
    if (state.wing_under_way[engine]) {
        state.wing_overwritten[engine] = still_overwritten(state, state.wing_overwritten[engine], change);
        state.wing_under_way[engine] = !tank_write_landed(state);
    }
    state.wing_seen[engine] = level;
    state.outside_change = state.outside_change + change;
}

static inline void write_tanks(State& state) {
    if (!(state.centre_under_way || state.wing_under_way[0] || state.wing_under_way[1])) {
        state.centre_to_sim = ops::max(state.centre_seen + state.centre_overwritten, 0.0);
        state.centre_overwritten = 0.0;
        restore_wing_tank(state, 0); restore_wing_tank(state, 1);
        draw_owed_fuel(state, 0); draw_owed_fuel(state, 1);
        state.centre_under_way = state.centre_to_sim != state.centre_seen;
        state.write_classic_centre = state.centre_under_way && !state.sim_new_fuel_system;
        state.write_numbered_centre = state.centre_under_way && state.sim_new_fuel_system;
        write_wing_tank(state, 0); write_wing_tank(state, 1);
        state.tank_write_heartbeat = state.heartbeat;
    }
}

static inline void restore_wing_tank(State& state, u32 engine) {
    state.wing_to_sim[engine] = ops::max(state.wing_seen[engine] + state.wing_overwritten[engine], 0.0);
    state.wing_overwritten[engine] = 0.0;
}

// From the selected tank; with ANY, the centre tank first, then the engine's own wing, then across the
// crossfeed.
static inline void draw_owed_fuel(State& state, u32 engine) {
    f64 wanted = state.fuel_owed[engine] / kg_per_gallon(state);
    state.fuel_owed[engine] = 0.0;
    const bool any_tank = state.cfm56.fuel_selector[engine] == cfm56::FuelSelector::ANY;
    const cfm56::FuelSelector own_side = i32(engine + 1) == 1 ? cfm56::FuelSelector::LEFT : cfm56::FuelSelector::RIGHT;
    f64 taken{};
    if (any_tank || state.cfm56.fuel_selector[engine] == cfm56::FuelSelector::CENTRE) {
        taken = ops::min(wanted, state.centre_to_sim);
        state.centre_to_sim = state.centre_to_sim - taken;
        wanted = wanted - taken;
    }
    if (any_tank || state.cfm56.fuel_selector[engine] == own_side) {
        taken = ops::min(wanted, state.wing_to_sim[engine]);
        state.wing_to_sim[engine] = state.wing_to_sim[engine] - taken;
        wanted = wanted - taken;
    }
    if (any_tank ? state.cfm56.crossfeed : (state.cfm56.fuel_selector[engine] != own_side && state.cfm56.fuel_selector[engine] != cfm56::FuelSelector::CENTRE)) {
        state.wing_to_sim[1 - engine] = ops::max(state.wing_to_sim[1 - engine] - wanted, 0.0);
    }
}

static inline void write_wing_tank(State& state, u32 engine) {
    state.wing_under_way[engine] = state.wing_to_sim[engine] != state.wing_seen[engine];
    state.write_classic_wing[engine] = state.wing_under_way[engine] && !state.sim_new_fuel_system;
    state.write_numbered_wing[engine] = state.wing_under_way[engine] && state.sim_new_fuel_system;
}

static inline void reset_tank_ledger(State& state, u32 engine) {
    state.wing_under_way[engine] = false;
    state.wing_overwritten[engine] = 0.0;
    state.centre_under_way = false;
    state.centre_overwritten = 0.0;
    state.fuel_owed[engine] = 0.0;
    state.sim_burn = SimBurn::UNKNOWN;
    restart_burn_watch(state);
}

static inline f64 kg_per_gallon(const State& state) {
    return f64(state.sim_fuel_density) * f64(cfm56::KG_PER_LB);
}

static inline bool tank_write_landed(const State& state) {
    return frames_since(state, state.sim_heartbeat) <= frames_since(state, state.tank_write_heartbeat);
}

// A level that was set again after our write needs nothing given back.
static inline f64 still_overwritten(const State& state, f64 so_far, f64 change) {
    if (!tank_write_landed(state)) {
        return so_far + change;
    }
    return ops::abs(change) > TANK_JUMP ? 0.0 : so_far;
}

}  // namespace coupling
