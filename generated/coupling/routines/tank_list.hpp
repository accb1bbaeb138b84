// Generated from the spec by `cfm56 generate`. Do not edit.
// From tank_list.yaml. Include model.hpp, not this file.
#pragma once

namespace coupling {

static inline f64 tank_reading(const State& state, i32 tank) {
    f64 gallons = 0.0;
    if (tank == 1) {
        gallons = state.sim_tank1_level;
    } else if (tank == 2) {
        gallons = state.sim_tank2_level;
    } else if (tank == 3) {
        gallons = state.sim_tank3_level;
    } else if (tank == 4) {
        gallons = state.sim_tank4_level;
    } else if (tank == 5) {
        gallons = state.sim_tank5_level;
    } else if (tank == 6) {
        gallons = state.sim_tank6_level;
    } else if (tank == 7) {
        gallons = state.sim_tank7_level;
    } else if (tank == 8) {
        gallons = state.sim_tank8_level;
    } else if (tank == 9) {
        gallons = state.sim_tank9_level;
    } else if (tank == 10) {
        gallons = state.sim_tank10_level;
    } else if (tank == 11) {
        gallons = state.sim_tank11_level;
    } else if (tank == 12) {
        gallons = state.sim_tank12_level;
    } else if (tank == 13) {
        gallons = state.sim_tank13_level;
    } else if (tank == 14) {
        gallons = state.sim_tank14_level;
    } else if (tank == 15) {
        gallons = state.sim_tank15_level;
    } else if (tank == 16) {
        gallons = state.sim_tank16_level;
    } else if (tank == 17) {
        gallons = state.sim_tank17_level;
    } else if (tank == 18) {
        gallons = state.sim_tank18_level;
    } else if (tank == 19) {
        gallons = state.sim_tank19_level;
    } else if (tank == 20) {
        gallons = state.sim_tank20_level;
    } else if (tank == 21) {
        gallons = state.sim_tank21_level;
    } else if (tank == 22) {
        gallons = state.sim_tank22_level;
    } else if (tank == 23) {
        gallons = state.sim_tank23_level;
    }
    return gallons;
}

static inline f64 tank_size(const State& state, i32 tank) {
    f64 gallons = 0.0;
    if (tank == 12) {
        gallons = f64(state.sim_tank12_size);
    } else if (tank == 13) {
        gallons = f64(state.sim_tank13_size);
    } else if (tank == 14) {
        gallons = f64(state.sim_tank14_size);
    } else if (tank == 15) {
        gallons = f64(state.sim_tank15_size);
    } else if (tank == 16) {
        gallons = f64(state.sim_tank16_size);
    } else if (tank == 17) {
        gallons = f64(state.sim_tank17_size);
    } else if (tank == 18) {
        gallons = f64(state.sim_tank18_size);
    } else if (tank == 19) {
        gallons = f64(state.sim_tank19_size);
    } else if (tank == 20) {
        gallons = f64(state.sim_tank20_size);
    } else if (tank == 21) {
        gallons = f64(state.sim_tank21_size);
    } else if (tank == 22) {
        gallons = f64(state.sim_tank22_size);
    } else if (tank == 23) {
        gallons = f64(state.sim_tank23_size);
    }
    return gallons;
}

static inline void write_tank(State& state, i32 tank, f64 gallons) {
    if (tank == 1) {
        state.write_tank1 = true;
        state.tank1_to_sim = gallons;
    } else if (tank == 2) {
        state.write_tank2 = true;
        state.tank2_to_sim = gallons;
    } else if (tank == 3) {
        state.write_tank3 = true;
        state.tank3_to_sim = gallons;
    } else if (tank == 4) {
        state.write_tank4 = true;
        state.tank4_to_sim = gallons;
    } else if (tank == 5) {
        state.write_tank5 = true;
        state.tank5_to_sim = gallons;
    } else if (tank == 6) {
        state.write_tank6 = true;
        state.tank6_to_sim = gallons;
    } else if (tank == 7) {
        state.write_tank7 = true;
        state.tank7_to_sim = gallons;
    } else if (tank == 8) {
        state.write_tank8 = true;
        state.tank8_to_sim = gallons;
    } else if (tank == 9) {
        state.write_tank9 = true;
        state.tank9_to_sim = gallons;
    } else if (tank == 10) {
        state.write_tank10 = true;
        state.tank10_to_sim = gallons;
    } else if (tank == 11) {
        state.write_tank11 = true;
        state.tank11_to_sim = gallons;
    } else if (tank == 12) {
        state.write_tank12 = true;
        state.tank12_to_sim = gallons;
    } else if (tank == 13) {
        state.write_tank13 = true;
        state.tank13_to_sim = gallons;
    } else if (tank == 14) {
        state.write_tank14 = true;
        state.tank14_to_sim = gallons;
    } else if (tank == 15) {
        state.write_tank15 = true;
        state.tank15_to_sim = gallons;
    } else if (tank == 16) {
        state.write_tank16 = true;
        state.tank16_to_sim = gallons;
    } else if (tank == 17) {
        state.write_tank17 = true;
        state.tank17_to_sim = gallons;
    } else if (tank == 18) {
        state.write_tank18 = true;
        state.tank18_to_sim = gallons;
    } else if (tank == 19) {
        state.write_tank19 = true;
        state.tank19_to_sim = gallons;
    } else if (tank == 20) {
        state.write_tank20 = true;
        state.tank20_to_sim = gallons;
    } else if (tank == 21) {
        state.write_tank21 = true;
        state.tank21_to_sim = gallons;
    } else if (tank == 22) {
        state.write_tank22 = true;
        state.tank22_to_sim = gallons;
    } else if (tank == 23) {
        state.write_tank23 = true;
        state.tank23_to_sim = gallons;
    }
}

static inline void withdraw_tank_writes(State& state) {
    state.write_tank1 = false;
    state.write_tank2 = false;
    state.write_tank3 = false;
    state.write_tank4 = false;
    state.write_tank5 = false;
    state.write_tank6 = false;
    state.write_tank7 = false;
    state.write_tank8 = false;
    state.write_tank9 = false;
    state.write_tank10 = false;
    state.write_tank11 = false;
    state.write_tank12 = false;
    state.write_tank13 = false;
    state.write_tank14 = false;
    state.write_tank15 = false;
    state.write_tank16 = false;
    state.write_tank17 = false;
    state.write_tank18 = false;
    state.write_tank19 = false;
    state.write_tank20 = false;
    state.write_tank21 = false;
    state.write_tank22 = false;
    state.write_tank23 = false;
}

}  // namespace coupling
