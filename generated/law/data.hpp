// Generated from the spec by `cfm56 generate`. Do not edit.
#pragma once

#include "state.hpp"

namespace law {

inline constexpr char SPEC_FINGERPRINT[] = "adf02c855aac826e";

// The numbered tanks follow these. (computed)
inline constexpr i32 CLASSIC_TANKS = 11;
// The last tank. (computed)
inline constexpr i32 ALL_TANKS = 23;
// The version of the tool that built this. (computed)
inline constexpr i32 VERSION_NUMBER = 300;
// The fingerprint of the spec. (computed)
inline constexpr u64 BUILT_FROM_SPEC = 0x24f6fb87c5ea5270ull;
// Its stop. (computed)
inline constexpr f32 SIM_LOWEST_THROTTLE = -0.8156f;
// The Mach number of SIM_SLOW_COMMAND. (computed)
inline constexpr f32 SIM_SLOW_MACH = 0.0f;
// The Mach number of SIM_FAST_COMMAND. (computed)
inline constexpr f32 SIM_FAST_MACH = 1.0f;
// It gives up after this long, not counting dry motoring. (s, estimated)
inline constexpr f32 AUTO_START_LIMIT = 150.0f;
// The ground air that it brings, as in the measured start. (psi, published)
inline constexpr f32 AUTO_START_AIR = 48.0f;
// A ground start that gets this hot is cut off and tried again. (°C, estimated)
inline constexpr f32 AUTO_START_CUT_EGT = 650.0f;
// No axis goes further. (estimated)
inline constexpr f32 AXIS_LIMIT = 32768.0f;
// Ends that are nearer together than this are equal. (estimated)
inline constexpr f32 SHORTEST_AXIS = 1.0f;
// A lever that moved less during a calibration was not moved end to end. (estimated)
inline constexpr f32 SHORTEST_CALIBRATION = 2048.0f;
// A physical lever that moves to this near the thrust lever picks it up. (estimated)
inline constexpr f32 LEVERS_MATCH = 0.02f;
// A mixture axis counts only within this share of its travel from an end. (estimated)
inline constexpr f32 MIXTURE_END = 0.25f;
// It must also have moved this far since it last counted. (estimated)
inline constexpr f32 MIXTURE_MOVE = 0.25f;
// A first mixture position stops an engine only below this thrust lever. (estimated)
inline constexpr f32 STOP_FROM_LEVER = 0.05f;
// A switch that has not sent GRD for this long has left it. (s, estimated)
inline constexpr f32 GRD_SILENCE = 3.0f;
// Long enough for a slow poller and a servo. (s, estimated)
inline constexpr f32 RELEASE_PULSE = 1.0f;
// The simulator has not heard an event that has had no effect for this long. (estimated)
inline constexpr i32 UNHEARD_FRAMES = 60;
// A button selects reverse only below this thrust lever. (estimated)
inline constexpr f32 REVERSE_FROM_LEVER = 0.05f;
// A key that has not repeated for this long has been let go. (s, estimated)
inline constexpr f32 KEY_RELEASE_TIME = 0.6f;
// A frame counts as at most this for a held key, whatever the sim rate. (s, estimated)
inline constexpr f32 KEY_FRAME = 0.1f;
// A relative axis that asks for less takes nothing from the autothrottle. (estimated)
inline constexpr f32 SMALLEST_PUSH = 0.005f;
// One step of the engines. (s, estimated)
inline constexpr f64 STEP = 0.03333333333333333;
// Less time than this is the clock's rounding. (s, estimated)
inline constexpr f64 STEP_SLACK = 1e-06;
// In one frame: enough for sim rate 16 at 5 frames a second. (estimated)
inline constexpr i32 MOST_STEPS = 100;
// A clock that goes back by more has begun a new flight. (s, estimated)
inline constexpr f64 CLOCK_RESET = 0.25;
// The pause flags under which the simulator's clock goes on. (published)
inline constexpr i32 CLOCK_RUNS_IN_PAUSE = 6;
// A throttle this near to where we left it has not been moved. (estimated)
inline constexpr f32 SAME_THROTTLE = 0.002f;
// A clock that has gone on for longer is another flight's. (s, estimated)
inline constexpr f64 RELOAD_TIME = 60.0;
// Good frames before a flight starts, so that no data is from the last one. (estimated)
inline constexpr i32 FRAMES_TO_TRUST = 3;
// For this long the simulator may still be setting up its engines. (s, estimated)
inline constexpr f32 SPAWN_TIME = 2.0f;
// Too short for anything to move. (s, estimated)
inline constexpr f32 INSTANT = 1e-30f;
// A lever that gives the simulator's N1 this nearly is left where it is. (%, estimated)
inline constexpr f32 SAME_N1 = 0.4f;
// An N1 this far below our idle says nothing about the lever. (%, estimated)
inline constexpr f32 UNSETTLED_N1 = 3.0f;
// A throttle this near to a whole percent is one. (%, estimated)
inline constexpr f32 WHOLE_PERCENT = 1e-04f;
// The seed takes the clock in milliseconds. (1/s, estimated)
inline constexpr f64 CLOCK_TICKS = 1000.0;
// It takes the heading in steps this fine. (1/°, estimated)
inline constexpr f32 HEADING_TICKS = 10000.0f;
// The tanks are judged over this long. (s, estimated)
inline constexpr f64 BURN_WATCH_TIME = 1.0;
// A smaller loss is rounding. (kg/s, estimated)
inline constexpr f64 NO_BURN = 0.002;
// An APU burns less, and an idling engine more. (kg/s, estimated)
inline constexpr f64 APU_BURN = 0.045;
// Code that burns for engines like ours takes this share of our burn. (estimated)
inline constexpr f64 LEAST_BURN_RATIO = 0.5;
// A loss over this many times our burn is defuelling. (estimated)
inline constexpr f64 LARGEST_BURN_RATIO = 5.0;
// Two wing tanks differ by less than this share. (estimated)
inline constexpr f64 SAME_SIZE = 0.05;
// Readings that add up to this many times the total overlap. (estimated)
inline constexpr f64 COUNTED_TWICE = 1.5;
// A reading this far over a tank's size is not that tank's. (gal, estimated)
inline constexpr f64 OVERFULL = 5.0;
// So little may go back into another tank. (gal, estimated)
inline constexpr f64 TRICKLE = 1.0;
// A smaller fall is rounding. (gal, estimated)
inline constexpr f64 LEAST_DRAIN = 1e-06;
// More than any tank holds. (gal, estimated)
inline constexpr f64 DRAINED_RANK = 1000000.0;
// A change this large in a frame is the fuel menu setting a level. (gal, estimated)
inline constexpr f64 TANK_JUMP = 20.0;
// A megabyte. (published)
inline constexpr f32 BYTES_PER_MB = 1e+06f;
// After an aircraft loads, a gauge has this long to show itself. (estimated)
inline constexpr i32 WAKE_FRAMES = 10;
// A gauge that stops without a word is gone after this long. (estimated)
inline constexpr i32 DEAD_GAUGE_FRAMES = 600;
// The simulator's number for a jet. (published)
inline constexpr i32 JET_ENGINE_TYPE = 1;
// The heartbeat's last count, which a 32-bit float still holds. (estimated)
inline constexpr i32 HEARTBEAT_PERIOD = 1000000;
// The flag stays up long enough for a slow poller. (estimated)
inline constexpr i32 BAD_INPUT_FRAMES = 120;
// The simulator's core is watched for this long after a start. (s, estimated)
inline constexpr f32 START_WATCH_TIME = 5.0f;
// An aircraft that moves more slowly is standing. (kt, estimated)
inline constexpr f32 PARKED_SPEED = 1.0f;
// A lever has been moved once it is this far from where it was. (estimated)
inline constexpr f32 TEST_LEVER_NOISE = 0.005f;
// The test ends if it takes the simulator's fan past this. (%, estimated)
inline constexpr f32 FASTEST_TEST_N1 = 55.0f;
// The simulator has answered a write or an event within this many frames. (estimated)
inline constexpr i32 ANSWER_FRAMES = 10;
// The last step waits this long for each pause or change of sim rate. (s, estimated)
inline constexpr f32 PILOT_TIME = 30.0f;
// The module's load is watched for at least this many frames. (estimated)
inline constexpr i32 LOAD_FRAMES = 60;
// A clock that stands still for fewer frames is not paused. (estimated)
inline constexpr i32 LEAST_PAUSE_FRAMES = 5;
// An active pause is judged once it has lasted this long. (estimated)
inline constexpr i32 ACTIVE_PAUSE_FRAMES = 15;
// The pause flags under which the simulator's clock stops. (published)
inline constexpr i32 CLOCK_STOPS_IN_PAUSE = 9;
// The message that carries an event with several values. (published)
inline constexpr i32 EVENT_EX1_MESSAGE = 27;
// A sim rate this far from 1 shows which clock a frame's length is on. (estimated)
inline constexpr f32 OTHER_SIM_RATE = 0.2f;
// ITT is written this much lower than EGT. (°C, estimated)
inline constexpr f32 TEST_ITT_DROP = 200.0f;
// A fan at this share of its fastest rate is free of its limit. (estimated)
inline constexpr f32 OFF_FAN_LIMIT = 0.8f;
// It is timed until its rate has fallen to this share of that. (estimated)
inline constexpr f32 FAN_TIMED_TO = 0.3f;
// With our engines.cfg, this takes N1 to about 35 %. (estimated)
inline constexpr f32 TEST_THROTTLE_STEP = 0.07f;
// Spools that stay this near to one speed have settled. (%, estimated)
inline constexpr f32 TEST_SETTLED_BAND = 0.15f;
// They must do so for this long. (s, estimated)
inline constexpr f32 TEST_SETTLED_TIME = 1.0f;
// And for this share of the step so far, which suits a slow turbine. (estimated)
inline constexpr f32 TEST_SETTLED_SHARE = 0.25f;
// A turbine has begun to answer its throttle by now. (s, estimated)
inline constexpr f32 SHORTEST_TEST_STEP = 2.0f;
// A turbine that has not settled by now is not timed. (s, estimated)
inline constexpr f32 LONGEST_TEST_STEP = 60.0f;
// Nor is one whose spools move by less. (%, estimated)
inline constexpr f32 LEAST_TIMED_CHANGE = 1.0f;
// A speed is written this much lower than it is. (%, estimated)
inline constexpr f32 TEST_SPOOL_DROP = 2.0f;
// The corrected fan is written this much lower, so that it comes back at its limit. (%, estimated)
inline constexpr f32 TEST_FAN_DROP = 10.0f;
// The fuel flow is written as this share of itself. (estimated)
inline constexpr f32 TEST_FLOW_SHARE = 0.9f;
// The loss of thrust that is written. (estimated)
inline constexpr f32 TEST_THRUST_LOSS = 0.5f;
// Some of a write is undone before we see it, so it has stuck if this share comes back. (estimated)
inline constexpr f32 STUCK_SHARE = 0.1f;
// In a longer frame a turbine may undo a write unseen. (s, estimated)
inline constexpr f32 LONGEST_WRITE_FRAME = 0.125f;
// A flame that outlasts a lean mixture by this long does not need it. (s, estimated)
inline constexpr f32 TEST_LEAN_TIME = 1.0f;
// Air density on a standard day. (kg/m³, published)
inline constexpr f32 SEA_LEVEL_DENSITY = 1.225f;
// The share of its speed from which the APU gives air. (estimated)
inline constexpr f32 APU_ON_SPEED = 0.9f;
// A bus is powered from here. (V, estimated)
inline constexpr f32 LIVE_BUS_VOLTS = 17.0f;
// A hydraulic system moves a reverser from here. (psi, estimated)
inline constexpr f32 WORKING_HYDRAULIC_PSI = 1000.0f;
// No air is this much warmer than standard. (°C, estimated)
inline constexpr f32 HOTTEST_DAY = 55.0f;
// Total temperature may be this far above what the speed explains. (°C, estimated)
inline constexpr f32 RAM_SLACK = 10.0f;
// More fuel than this outside the known tanks is another tank. (gal, estimated)
inline constexpr f64 STRAY_GALLONS = 1.0;
// What unlimited fuel adds to the tanks. (gal, estimated)
inline constexpr f64 UNLIMITED_GALLONS = 1000.0;
// A conflict is shown until this long after its last sign. (s, estimated)
inline constexpr f32 CONFLICT_SHOWN_TIME = 10.0f;
// This many corrections of the simulator's engine make a fight. (estimated)
inline constexpr f32 FIGHT_CORRECTIONS = 3.0f;
// One correction is forgotten in this long. (s, estimated)
inline constexpr f32 CORRECTION_MEMORY = 10.0f;
// The fan is held from this error with the throttle at a stop. (%, estimated)
inline constexpr f32 HOLD_FROM = 0.1f;
// The same if the turbine is only late and would get there. (%, estimated)
inline constexpr f32 CATCH_UP_FROM = 2.0f;
// A core this far out, as after a start that wound it up, is not merely late. (%, estimated)
inline constexpr f32 FAR_CORE = 15.0f;
// The same once our N1 has been steady for a while. (%, estimated)
inline constexpr f32 STEADY_HOLD_FROM = 0.25f;
// That while. (s, estimated)
inline constexpr f32 STEADY_HOLD_TIME = 0.75f;
// The same while the throttle is not ours. (%, estimated)
inline constexpr f32 SHARED_HOLD_FROM = 0.5f;
// A hold brings the fan to our N1 no faster than this. (%/s, estimated)
inline constexpr f32 HOLD_RATE = 30.0f;
// The most that the written N1 allows for the drift to come. (%, estimated)
inline constexpr f32 LARGEST_HOLD_BIAS = 0.25f;
// A fan this far from our write has not taken it. (%, estimated)
inline constexpr f32 LOST_WRITE_MISS = 1.0f;
// Unless it could have drifted there at this rate. (%/s, estimated)
inline constexpr f32 LOST_WRITE_RATE = 22.0f;
// After this many, the hold is given up until the next flight, or the loop would hunt. (estimated)
inline constexpr i32 MOST_LOST_WRITES = 6;
// An event that has had no effect is sent again after this long. (estimated)
inline constexpr i32 RESEND_FRAMES = 15;
// The simulator has this long to take a flame. (s, estimated)
inline constexpr f32 UNLIT_LIMIT = 5.0f;
// The simulator's flame needs this N2; our windmill start lights below it. (%, estimated)
inline constexpr f32 SIM_BURNING_N2 = 25.0f;
// A loop of ours does not leave the simulator's N1 this far from ours. (%, estimated)
inline constexpr f32 STRAYED_N1 = 3.0f;
// Some thrust is always left, to measure the rest by. (estimated)
inline constexpr f32 LARGEST_THRUST_LOSS = 0.98f;
// This much excess with the largest loss means that it has no effect. (lbf, estimated)
inline constexpr f32 LOSS_IGNORED_THRUST = 1000.0f;
// After this many such frames, the loss is given up until the stow. (estimated)
inline constexpr i32 LOSS_IGNORED_FRAMES = 10;
// A throttle this near to one that we wrote is ours. (estimated)
inline constexpr f32 THROTTLE_NOISE = 1e-04f;
// A smaller change is not written, so that a slow writer can be seen. (estimated)
inline constexpr f32 LEAST_THROTTLE_WRITE = 0.00011f;
// After this many writes in a row, one is left out for the same reason. (estimated)
inline constexpr i32 LISTENING_FRAMES = 15;
// A shared throttle that has been still this long is nudged. (s, estimated)
inline constexpr f32 PROBE_AFTER = 1.0f;
// The size of that nudge. A writer that is still there undoes it. (estimated)
inline constexpr f32 THROTTLE_PROBE = 0.0005f;
// A shared throttle that has been left alone this long is ours again. (s, estimated)
inline constexpr f32 HAND_BACK_AFTER = 3.0f;
// Losing the throttle this soon after our lever took it is a fight. (s, estimated)
inline constexpr f32 CONTEST_TIME = 1.0f;
// A reverse event that has had no effect is sent again after this long. (s, estimated)
inline constexpr f32 REVERSE_RESEND_TIME = 0.5f;
// An overruled move of our lever still counts if the winner stops this soon. (s, estimated)
inline constexpr f32 WISH_TIME = 3.0f;
// The fan's lag until it has been measured, from a log of the simulator. (s, estimated)
inline constexpr f32 SIM_FAN_LAG = 0.125f;
// The core's lag until it has first moved and been measured. (s, estimated)
inline constexpr f32 SIM_CORE_LAG = 0.5f;
// No measured lag counts as longer. (s, estimated)
inline constexpr f32 LONGEST_SIM_LAG = 5.0f;
// The means are taken over this long. (s, estimated)
inline constexpr f32 TRIM_TIME = 0.55f;
// The most that one frame counts in a mean. (estimated)
inline constexpr f32 LARGEST_TRIM_STEP = 0.2f;
// The largest share of N1 by which the offsets move a written core speed. (estimated)
inline constexpr f32 LARGEST_TRIM = 0.6f;
// A core whose rate swings by less is too still to be timed. (%/s, estimated)
inline constexpr f32 LEAST_CORE_SWING = 0.05f;
// The same for the fan, where a drifting offset would pass for a lag. (%/s, estimated)
inline constexpr f32 LEAST_FAN_SWING = 0.3f;
// A faster fan may be at its limit, which a log puts at 15. (%/s, estimated)
inline constexpr f32 UNLIMITED_FAN_RATE = 6.0f;
// A held fan counts as wanting to be at most this far away. (%, estimated)
inline constexpr f32 LARGEST_FAN_PULL = 30.0f;
// What a held or fast fan shows of its offset counts this many times as much. (estimated)
inline constexpr f32 FAN_NEWS_HASTE = 3.0f;
// More than this is a changing offset that passes for a lag. (s, estimated)
inline constexpr f32 LONGEST_FAN_LAG = 0.6f;
// A written speed has come back to us within this many frames. (estimated)
inline constexpr i32 WRITE_FRAMES = 3;
// Two throttle limits this near are the same. (estimated)
inline constexpr f32 SAME_LIMIT = 0.0002f;
// The loop hurries the fan until it removes an error at this rate. (1/s, estimated)
inline constexpr f32 LOOP_GAIN = 4.0f;
// The same for the core. (1/s, estimated)
inline constexpr f32 CORE_LOOP_GAIN = 2.3f;
// In longer frames both gains fall in proportion, to stay stable. (s, estimated)
inline constexpr f32 LOOP_GAIN_FRAME = 0.04f;
// The lead fades this long before the command reaches the request. (s, estimated)
inline constexpr f32 LEAD_PREVIEW = 0.2f;
// A speed that moves more slowly counts as steady. (%/s, estimated)
inline constexpr f32 STEADY_RATE = 1.0f;
// Reverse needs a throttle below zero, even at idle. (estimated)
inline constexpr f32 LEAST_REVERSE_THROTTLE = 0.001f;
// The sleeve travel at which thrust changes sign. (published)
inline constexpr f32 REVERSING_SLEEVE = 0.5f;

// Its commanded corrected N2 at low Mach. (%, computed)
inline constexpr f32 SIM_SLOW_COMMAND_columns_[] = {0.0f, 0.03f, 0.0579f, 0.13602f, 0.26343f, 0.58056f, 0.96f, 1.0f};
inline constexpr ops::Guide SIM_SLOW_COMMAND_columns_guide_ = {30.0f, 8.388609e+06f, {1,1,1,2,3,3,4,4,4,4,5,5,5,5,5,5,5,5,5,6,6,6,6,6,6,6,6,6,6,6,6,7}};
inline constexpr f32 SIM_SLOW_COMMAND_rows0_[] = {1.0f, 1.3463f, 1.4541f, 1.9219f, 2.1761f, 4.6774f, 6.2409f};
inline constexpr ops::Guide SIM_SLOW_COMMAND_rows0_guide_ = {5.7242074f, 8.3886035e+06f, {1,1,1,1,2,3,3,3,4,5,5,5,5,5,5,5,5,5,5,5,5,5,5,6,6,6,6,6,6,6,6,6}};
inline constexpr f32 SIM_SLOW_COMMAND_cells0_[] = {
    50.8f, 58.81f, 74.24f, 81.6f, 85.53f, 93.57f, 100.62f, 107.53f,
    57.1f, 64.6f, 75.63f, 82.28f, 85.97f, 94.36f, 101.59f, 109.56f,
    59.11f, 66.92f, 76.93f, 82.33f, 86.0f, 94.61f, 101.96f, 108.92f,
    66.28f, 74.08f, 77.85f, 82.58f, 86.0f, 95.1f, 103.24f, 109.8f,
    68.62f, 75.72f, 78.24f, 82.55f, 85.78f, 95.2f, 104.65f, 109.85f,
    70.8f, 79.07f, 81.07f, 83.4f, 86.25f, 96.46f, 106.35f, 108.4f,
    75.16f, 79.64f, 80.15f, 83.93f, 86.14f, 96.34f, 103.95f, 107.47f,
};
inline constexpr ops::Guide SIM_SLOW_COMMAND_guides0_[] = {
    {0.52882075f, 8.388582e+06f, {1,1,1,1,1,1,2,2,2,2,2,2,2,2,3,3,3,3,4,4,5,5,5,5,6,6,6,6,7,7,7,7}},
    {0.5718643f, 8.3885765e+06f, {1,1,1,1,1,1,2,2,2,2,2,2,2,3,3,3,3,4,4,5,5,5,5,6,6,6,6,6,7,7,7,7}},
    {0.6022887f, 8.3885735e+06f, {1,1,1,1,1,1,1,2,2,2,2,2,2,3,3,3,4,4,5,5,5,5,5,6,6,6,6,6,7,7,7,7}},
    {0.68933815f, 8.3885635e+06f, {1,1,1,1,1,1,1,1,2,2,3,3,3,4,4,4,5,5,5,5,5,5,6,6,6,6,6,6,7,7,7,7}},
    {0.7276256f, 8.388559e+06f, {1,1,1,1,1,1,1,2,2,3,3,3,4,4,5,5,5,5,5,5,5,6,6,6,6,6,6,6,7,7,7,7}},
    {0.79787236f, 8.3885525e+06f, {1,1,1,1,1,1,1,1,1,2,3,3,4,4,5,5,5,5,5,5,5,5,6,6,6,6,6,6,6,6,7,7}},
    {0.9285052f, 8.388539e+06f, {1,1,1,1,1,1,3,3,3,3,4,4,5,5,5,5,5,5,5,5,5,6,6,6,6,6,6,6,6,7,7,7}},
};
inline constexpr Grid SIM_SLOW_COMMAND_grids_[] = {
    {{SIM_SLOW_COMMAND_columns_, 8, &SIM_SLOW_COMMAND_columns_guide_}, {SIM_SLOW_COMMAND_rows0_, 7, &SIM_SLOW_COMMAND_rows0_guide_}, SIM_SLOW_COMMAND_cells0_, SIM_SLOW_COMMAND_guides0_},
};
inline constexpr Grid SIM_SLOW_COMMAND = SIM_SLOW_COMMAND_grids_[0];

// The same at high Mach. (%, computed)
inline constexpr f32 SIM_FAST_COMMAND_columns_[] = {0.0f, 0.03f, 0.0579f, 0.13602f, 0.26343f, 0.58056f, 0.96f, 1.0f};
inline constexpr ops::Guide SIM_FAST_COMMAND_columns_guide_ = {30.0f, 8.388609e+06f, {1,1,1,2,3,3,4,4,4,4,5,5,5,5,5,5,5,5,5,6,6,6,6,6,6,6,6,6,6,6,6,7}};
inline constexpr f32 SIM_FAST_COMMAND_rows0_[] = {1.0f, 1.3463f, 1.4541f, 1.9219f, 2.1761f, 4.6774f, 6.2409f};
inline constexpr ops::Guide SIM_FAST_COMMAND_rows0_guide_ = {5.7242074f, 8.3886035e+06f, {1,1,1,1,2,3,3,3,4,5,5,5,5,5,5,5,5,5,5,5,5,5,5,6,6,6,6,6,6,6,6,6}};
inline constexpr f32 SIM_FAST_COMMAND_cells0_[] = {
    65.01f, 81.84f, 82.35f, 82.86f, 85.84f, 95.45f, 104.33f, 107.96f,
    67.12f, 81.57f, 82.08f, 82.59f, 86.28f, 95.8f, 105.16f, 109.87f,
    66.12f, 75.6f, 77.24f, 82.64f, 86.31f, 94.92f, 104.09f, 109.23f,
    67.74f, 74.39f, 78.16f, 82.89f, 86.31f, 95.41f, 104.72f, 110.11f,
    68.93f, 76.03f, 78.55f, 82.86f, 86.09f, 95.51f, 104.96f, 110.16f,
    71.11f, 79.38f, 81.38f, 83.71f, 86.56f, 96.77f, 106.66f, 108.88f,
    75.85f, 83.05f, 83.56f, 84.24f, 86.45f, 96.65f, 107.07f, 109.06f,
};
inline constexpr ops::Guide SIM_FAST_COMMAND_guides0_[] = {
    {0.6984867f, 8.3885635e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,4,4,5,5,5,5,5,5,5,6,6,6,6,6,6,7,7,7}},
    {0.7017544f, 8.388562e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,2,4,4,4,5,5,5,5,5,5,6,6,6,6,6,6,6,7,7,7}},
    {0.69589424f, 8.388563e+06f, {1,1,1,1,1,1,1,1,1,2,3,3,3,3,4,4,5,5,5,5,5,5,6,6,6,6,6,6,7,7,7,7}},
    {0.7080481f, 8.388561e+06f, {1,1,1,1,1,1,1,2,2,3,3,3,3,4,4,5,5,5,5,5,5,5,6,6,6,6,6,6,7,7,7,7}},
    {0.7276254f, 8.388559e+06f, {1,1,1,1,1,1,1,2,2,3,3,3,4,4,4,5,5,5,5,5,5,6,6,6,6,6,6,6,7,7,7,7}},
    {0.79428124f, 8.3885525e+06f, {1,1,1,1,1,1,1,1,1,2,3,3,4,4,5,5,5,5,5,5,5,5,6,6,6,6,6,6,6,6,7,7}},
    {0.90334237f, 8.3885405e+06f, {1,1,1,1,1,1,1,1,1,3,4,4,5,5,5,5,5,5,5,5,5,6,6,6,6,6,6,6,6,6,7,7}},
};
inline constexpr Grid SIM_FAST_COMMAND_grids_[] = {
    {{SIM_FAST_COMMAND_columns_, 8, &SIM_FAST_COMMAND_columns_guide_}, {SIM_FAST_COMMAND_rows0_, 7, &SIM_FAST_COMMAND_rows0_guide_}, SIM_FAST_COMMAND_cells0_, SIM_FAST_COMMAND_guides0_},
};
inline constexpr Grid SIM_FAST_COMMAND = SIM_FAST_COMMAND_grids_[0];

// Its corrected N1. (%, computed)
inline constexpr f32 SIM_FAN_SPEED_columns_[] = {0.0f, 42.0f, 59.78f, 73.6f, 76.5f, 81.8f, 85.9f, 89.2f, 94.1f, 96.6f, 98.9f, 103.7f, 120.0f};
inline constexpr ops::Guide SIM_FAN_SPEED_columns_guide_ = {0.25f, 8.388609e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,3,3,3,4,5,6,7,8,8,10,11,12,12,12,12}};
inline constexpr f32 SIM_FAN_SPEED_rows0_[] = {0.0f, 0.29f, 0.89f};
inline constexpr ops::Guide SIM_FAN_SPEED_rows0_guide_ = {33.707867f, 8.388609e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2}};
inline constexpr f32 SIM_FAN_SPEED_cells0_[] = {
    0.0f, 6.85f, 19.703f, 29.21f, 31.744f, 42.098f, 56.034f, 68.684f, 82.408f, 91.924f, 98.943f, 114.006f, 165.845f,
    0.0f, 3.426f, 22.137f, 30.476f, 32.489f, 42.572f, 55.656f, 66.942f, 79.202f, 87.335f, 94.966f, 108.455f, 134.705f,
    0.0f, 6.852f, 22.231f, 40.768f, 43.378f, 48.266f, 58.761f, 68.253f, 81.383f, 87.375f, 93.257f, 103.051f, 170.409f,
};
inline constexpr ops::Guide SIM_FAN_SPEED_guides0_[] = {
    {0.1808918f, 8.388609e+06f, {1,1,1,2,2,2,3,4,5,5,6,6,7,7,8,8,8,9,9,10,11,11,11,12,12,12,12,12,12,12,12,12}},
    {0.22270888f, 8.388609e+06f, {1,1,1,2,2,2,2,3,3,5,5,6,6,6,7,7,7,8,8,8,9,10,10,11,11,11,12,12,12,12,12,12}},
    {0.17604704f, 8.388609e+06f, {1,1,1,2,2,2,3,3,3,4,6,6,7,7,8,8,9,10,11,11,12,12,12,12,12,12,12,12,12,12,12,12}},
};
inline constexpr Grid SIM_FAN_SPEED_grids_[] = {
    {{SIM_FAN_SPEED_columns_, 13, &SIM_FAN_SPEED_columns_guide_}, {SIM_FAN_SPEED_rows0_, 3, &SIM_FAN_SPEED_rows0_guide_}, SIM_FAN_SPEED_cells0_, SIM_FAN_SPEED_guides0_},
};
inline constexpr Grid SIM_FAN_SPEED = SIM_FAN_SPEED_grids_[0];

// Its corrected fuel flow. (lb/h, computed)
inline constexpr f32 SIM_FUEL_FLOW_columns_[] = {0.0f, 25.0f, 54.2f, 76.6f, 82.4f, 85.3f, 92.8f, 95.9f, 100.7f, 120.0f};
inline constexpr ops::Guide SIM_FUEL_FLOW_columns_guide_ = {0.25f, 8.388609e+06f, {1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,3,3,3,3,3,4,4,6,6,7,8,9,9,9,9,9}};
inline constexpr f32 SIM_FUEL_FLOW_values_[] = {0.0f, 422.604f, 501.501f, 1089.543f, 1665.3f, 2261.259f, 4653.285f, 6327.867f, 9781.59f, 24655.994f};
inline constexpr ops::Guide SIM_FUEL_FLOW_values_guide_ = {0.0012167427f, 8.388609e+06f, {1,1,1,4,5,6,6,6,7,7,8,8,8,8,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9}};
inline constexpr Curve SIM_FUEL_FLOW = {{SIM_FUEL_FLOW_columns_, 10, &SIM_FUEL_FLOW_columns_guide_}, {SIM_FUEL_FLOW_values_, 10, &SIM_FUEL_FLOW_values_guide_}};

}  // namespace law
