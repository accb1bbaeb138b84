// Generated from the spec by `cfm56 generate`. Do not edit.
#pragma once

#include "state.hpp"

namespace cfm56 {

inline constexpr char SPEC_FINGERPRINT[] = "828047802cff4c01";

// One hour. (s, published)
inline constexpr f64 SECONDS_IN_AN_HOUR = 3600.0;
// Turns a base-2 logarithm into a natural one. (computed)
inline constexpr f64 NATURAL_LOG_OF_2 = 0.6931471805599453;
// The end of the gauge. (°C, published)
inline constexpr f32 TOP_EGT = 1000.0f;
// The lag of a rising EGT. (1/s, published)
inline constexpr f32 EGT_HEATING_GAIN = 0.3f;
// An engine that dies above this N2 spikes. (%, published)
inline constexpr f32 ENGINE_LOST_N2 = 85.0f;
// The spike is forgotten below this N2. (%, published)
inline constexpr f32 ENGINE_LOST_RESET_N2 = 42.0f;
// A tank with no more than this feeds no spike. (kg, published)
inline constexpr f32 USABLE_FUEL = 150.0f;
// The spike aims this far above the EGT at low N2. (°C, published)
inline constexpr f32 SPIKE_RISE = 100.0f;
// That low N2. (%, published)
inline constexpr f32 SPIKE_N2 = 57.0f;
// It aims this far above at high N2. (°C, published)
inline constexpr f32 TOP_SPIKE_RISE = 140.0f;
// That high N2. (%, published)
inline constexpr f32 TOP_SPIKE_N2 = 101.4f;
// The spike ends this far short of its aim. (°C, published)
inline constexpr f32 SPIKE_SHORTFALL = 45.0f;
// In a start EGT follows its curve with next to no lag. (1/s, published)
inline constexpr f32 START_EGT_GAIN = 200.0f;
// The lag of the warmth of dry motoring. (1/s, published)
inline constexpr f64 MOTORING_EGT_GAIN = 0.00155;
// Below this EGT the probe cools at its slowest. (°C, published)
inline constexpr f32 COOL_EGT = 100.0f;
// Its lag there in still air. (1/s, published)
inline constexpr f64 COOL_EGT_GAIN = 0.0009;
// The EGT at the bend of the cooling curve. (°C, published)
inline constexpr f32 WARM_EGT = 180.0f;
// Its lag there in still air. (1/s, published)
inline constexpr f64 WARM_EGT_GAIN = 0.0141;
// From this EGT the probe cools at its fastest. (°C, published)
inline constexpr f32 HOT_EGT = 900.0f;
// Its lag there in still air. (1/s, published)
inline constexpr f64 HOT_EGT_GAIN = 0.2;
// Below this N2 the core pumps little air over the probe. (%, published)
inline constexpr f32 SLOW_AIRFLOW_N2 = 30.0f;
// The cooling of a slow core, over that of still air. (published)
inline constexpr f32 SLOW_AIRFLOW = 1.2f;
// The N2 of the next figure. (%, published)
inline constexpr f32 IDLE_AIRFLOW_N2 = 58.0f;
// The cooling at idle. (published)
inline constexpr f32 IDLE_AIRFLOW = 2.0f;
// The cooling at 100 % N2. (published)
inline constexpr f32 FULL_AIRFLOW = 3.0f;
// The Mach number of the next figure. (published)
inline constexpr f32 CRUISE_AIRFLOW_MACH = 0.82f;
// Flight speed multiplies the cooling by up to this. (published)
inline constexpr f32 CRUISE_AIRFLOW = 2.0f;
// The most cooling from both together. (published)
inline constexpr f32 TOP_AIRFLOW = 3.5f;
// EGT overshoots only a target up to this. (°C, published)
inline constexpr f32 OVERSHOOT_TOP_EGT = 550.0f;
// The follower aims to close this share of the gap in a frame. (published)
inline constexpr f32 FOLLOWER_PULL = 0.1f;
// It moves no faster than this. (°C/s, published)
inline constexpr f32 TOP_EGT_RATE = 100.0f;
// This far past its target it brakes. (°C, published)
inline constexpr f32 FOLLOWER_OVERSHOOT = 100.0f;
// How hard it brakes. (1/s, published)
inline constexpr f64 FOLLOWER_BRAKE = 0.5;
// From this N2 the steady schedule takes over from the start curve. (%, published)
inline constexpr f32 START_EGT_TOP_N2 = 56.5f;
// So it does from this burn. (kg/s, published)
inline constexpr f32 START_EGT_TOP_BURN = 0.1f;
// EGT starts to rise at this N2. (%, published)
inline constexpr f32 START_EGT_N2 = 28.0f;
// Dry motoring warms the gauge up to this N2. (%, published)
inline constexpr f32 MOTORING_EGT_TOP_N2 = 29.7f;
// The most that dry motoring adds. (°C, published)
inline constexpr f32 MOTORING_EGT_RISE = 123.0f;
// The hot-start failure multiplies the start curve by this. (published)
inline constexpr f32 HOT_START_FACTOR = 3.0f;
// The largest factor on the start curve, which a full lever gives. (published)
inline constexpr f32 TOP_START_EGT_FACTOR = 4.0f;
// The factor of a fully soaked engine. (published)
inline constexpr f32 TOP_WET_FACTOR = 3.0f;
// Dry motoring aims up to this far above the present EGT. (°C, published)
inline constexpr f32 MOTORING_WARMTH = 5.0f;
// The same for an engine that counts as running with its fuel off. (°C, published)
inline constexpr f32 UNFUELLED_WARMTH = 4.0f;
// How fast the wet factor falls at rest. (1/s, published)
inline constexpr f64 DRYING_RATE = 0.01;
// How fast it falls on the starter. (1/s, published)
inline constexpr f64 MOTORED_DRYING_RATE = 0.03;
// From this N2 the airflow carries all fuel away, and dries faster. (%, published)
inline constexpr f32 MOTORED_DRYING_N2 = 25.0f;
// How fast the wet factor rises with fuel and no flame. (1/s, published)
inline constexpr f32 SOAKING_RATE = 0.25f;
// Above this N2 less fuel stays behind. (%, published)
inline constexpr f32 FULL_SOAKING_N2 = 15.0f;
// In a fully soaked engine the collected fuel starts to burn at this N2. (%, published)
inline constexpr f32 WET_BURN_START_N2 = 38.0f;
// It burns fully from this N2. (%, published)
inline constexpr f32 WET_BURN_FULL_N2 = 49.0f;
// The lag of a rising factor on the start curve. (1/s, published)
inline constexpr f32 START_FACTOR_RISE_GAIN = 2.0f;
// The lag of a falling one. (1/s, published)
inline constexpr f32 START_FACTOR_FALL_GAIN = 1.0f;
// The travel of the spar and engine fuel valves. (s, published)
inline constexpr f32 FUEL_VALVE_TIME = 2.0f;
// A fuel valve passes fuel from here. (published)
inline constexpr f32 FUEL_VALVE_OPEN = 0.95f;
// The spar valve starts to open this long after the lever. (s, published)
inline constexpr f64 SPAR_VALVE_DELAY = 0.5;
// The lag of the mixture behind the start lever. (1/s, published)
inline constexpr f32 MIXTURE_GAIN = 1.0f;
// The metering valve opens above this N2. (%, published)
inline constexpr f32 METERING_N2 = 19.0f;
// The metering valve's travel. (s, published)
inline constexpr f32 METERING_TIME = 2.0f;
// The least that the gauge shows below idle. (kg/s, published)
inline constexpr f32 LEAST_START_FLOW = 0.082177f;
// The least peak of the light-off surge. (kg/s, published)
inline constexpr f32 LEAST_SURGE_FLOW = 0.09722f;
// The surge's height above idle flow. (kg/s, published)
inline constexpr f64 SURGE_FLOW = 0.01389;
// The gauge's rise above idle flow late in a start. (kg/s, published)
inline constexpr f32 START_BUMP_FLOW = 0.02778f;
// Where that rise begins. (%, published)
inline constexpr f32 START_BUMP_N2 = 46.2f;
// Where it ends. (%, published)
inline constexpr f32 START_BUMP_TOP_N2 = 58.5f;
// The least burn in flight, 330 lb/h. (kg/s, published)
inline constexpr f32 LEAST_FLIGHT_BURN = 0.0415793f;
// The gauge reads once the metering valve is this far open. (published)
inline constexpr f64 METERING_OPEN = 0.99;
// The end of the gauge, in hundredths of a kg/s. (published)
inline constexpr f32 TOP_SHOWN_FLOW = 1000.0f;
// The lag of the gauge. (1/s, published)
inline constexpr f32 FLOW_GAUGE_GAIN = 1.0f;
// The time that the surge takes to rise by 0.01 kg/s. (s, published)
inline constexpr f32 SURGE_RISE_PACE = 0.154f;
// The time that it takes to fall by as much. (s, published)
inline constexpr f32 SURGE_FALL_PACE = 0.333f;
// The burn before bleed and age stops here. No flight comes near it. (kg/s, estimated)
inline constexpr f32 MOST_BURN = 4.0f;
// And here. The garbled rows that `faithful` reads at high airports dip a little below 0. (kg/s,
// estimated)
inline constexpr f32 LEAST_BURN = -0.05f;
// The power of the temperature ratio that corrects N2. (published)
inline constexpr f32 N2_THETA_EXPONENT = 0.45f;
// The power of the temperature ratio that corrects EGT. (published)
inline constexpr f32 EGT_THETA_EXPONENT = 0.16f;
// How long the EEC bears bad inputs in normal mode. (s, published)
inline constexpr f32 SOFT_ALTERNATE_DELAY = 15.0f;
// The time from the lever reaching idle to hard alternate. (s, published)
inline constexpr f32 HARD_ALTERNATE_DELAY = 15.0f;
// A lever below this is at its stop. (published)
inline constexpr f32 LEVER_AT_IDLE = 0.01f;
// The EGT that the EEC holds N1 to. (°C, published)
inline constexpr f32 EGT_LIMIT = 948.0f;
// The core speed that the EEC holds N1 to. (rpm, published)
inline constexpr f32 N2_LIMIT = 15183.0f;
// The EEC never limits N1 below this. (%, published)
inline constexpr f32 LOWEST_N1_LIMIT = 90.0f;
// The N1 limit when nothing else binds, and in reverse. (%, published)
inline constexpr f32 HIGHEST_N1_LIMIT = 104.0f;
// The N1 limit with the EEC failed. (%, published)
inline constexpr f32 FAILED_EEC_N1_LIMIT = 105.0f;
// The share of throttle use that a fully iced inlet loses. (published)
inline constexpr f64 ICE_USE_LOSS = 0.65;
// Ice always leaves this share of throttle use. (published)
inline constexpr f32 LEAST_ICE_FACTOR = 0.3f;
// The radio height from which the aircraft has been airborne. (ft, published)
inline constexpr f32 AIRBORNE_HEIGHT = 20.0f;
// How long flight idle is kept after touchdown. (s, published)
inline constexpr f32 TOUCHDOWN_HOLD = 5.5f;
// The same with the short-field package. (s, published)
inline constexpr f32 TOUCHDOWN_HOLD_SHORT_FIELD = 2.5f;
// The flap handle at flaps 15, from which approach idle holds. (published)
inline constexpr f32 APPROACH_FLAPS = 0.625f;
// Below this an EEC without inputs uses approach idle. (ft, published)
inline constexpr f32 BLIND_APPROACH_ALTITUDE = 15000.0f;
// The lowest N2 at ground idle. (%, published)
inline constexpr f32 GROUND_IDLE_N2 = 58.4f;
// The lowest N2 at flight idle. (%, published)
inline constexpr f32 FLIGHT_IDLE_N2 = 72.1f;
// The lowest N2 at approach idle. (%, published)
inline constexpr f32 APPROACH_IDLE_N2 = 74.9f;
// The highest idle N2 in flight. (%, published)
inline constexpr f32 HIGHEST_FLIGHT_IDLE_N2 = 79.0f;
// The fuel flow that sets ground idle. (lb/h, published)
inline constexpr f32 GROUND_IDLE_FUEL_FLOW = 650.0f;
// The fuel flow that sets idle in flight. (lb/h, published)
inline constexpr f32 FLIGHT_IDLE_FUEL_FLOW = 440.0f;
// The lowest idle N1. (%, published)
inline constexpr f32 LOWEST_IDLE_N1 = 19.1f;
// The lever keeps its meaning up to this share of the travel that gives rated N1, which is about 5 points
// below it. (estimated)
inline constexpr f32 UNHELD_SHARE = 0.9f;
// Without `eec_holds_rating`, a full lever still stops this far above `n1_maximum`. That never binds the
// 7B26, whose full lever gives 2.6 % more than its rated thrust; a weaker variant takes the margin that
// does the same. (%, estimated)
inline constexpr f32 FULL_LEVER_MARGIN = 200.0f;
// The reverse lever at its first detent. (published)
inline constexpr f32 IDLE_REVERSE = 0.06f;
// The sleeve travel from which the reverse lever raises N1. (published)
inline constexpr f32 INTERLOCK_SLEEVE = 0.6f;
// The radio height below which a reverser can deploy. (ft, published)
inline constexpr f32 REVERSER_HEIGHT = 10.0f;
// The sleeve's time to open. (s, published)
inline constexpr f32 DEPLOY_TIME = 1.8f;
// The sleeve's time to close. (s, published)
inline constexpr f32 STOW_TIME = 2.0f;
// Its time to open on standby hydraulics. (s, published)
inline constexpr f32 STANDBY_DEPLOY_TIME = 9.6f;
// Its time to close on standby hydraulics. (s, published)
inline constexpr f32 STANDBY_STOW_TIME = 12.0f;
// N1 at throttle use 0. (%, published)
inline constexpr f32 N1_AT_NO_USE = 19.07587f;
// N1 at throttle use 1. (%, published)
inline constexpr f32 N1_AT_UNIT_USE = 99.993095f;
// Throttle use rises with this power of N1. (published)
inline constexpr f32 USE_EXPONENT = 1.62f;
// The most throttle use. (published)
inline constexpr f32 HIGHEST_USE = 1.12f;
// Throttle use in full reverse. (published)
inline constexpr f32 HIGHEST_REVERSE_USE = 0.69f;
// From this lever position, throttle use is the same share of its limit. (published)
inline constexpr f32 LEVER_KNEE = 0.25f;
// No spool or command goes above this. (%, published)
inline constexpr f32 TOP_SPEED = 108.0f;
// Below this N1 the engine spools slowly. (%, published)
inline constexpr f32 SLOW_SPOOL_N1 = 33.0f;
// From this N1 it accelerates at its full rate. (%, published)
inline constexpr f32 FAST_SPOOL_N1 = 40.0f;
// Acceleration at low N1. (s/%, published)
inline constexpr f32 SLOW_ACCELERATION = 0.5f;
// Acceleration at high N1 and in reverse. (s/%, published)
inline constexpr f32 FAST_ACCELERATION = 0.06f;
// Deceleration at low N1. (s/%, published)
inline constexpr f32 SLOW_DECELERATION = 0.25f;
// Deceleration at high N1 and in reverse. (s/%, published)
inline constexpr f32 FAST_DECELERATION = 0.16f;
// The reduced bug, as a share of the FMS's limit. (%, published)
inline constexpr f32 REDUCED_BUG = 94.0f;
// The density ratio below which spooling gets no quicker. (published)
inline constexpr f32 THIN_SPOOL_AIR = 0.235f;
// How many times as quick it is there as at sea level. (published)
inline constexpr f32 THIN_AIR_SPOOL_GAIN = 1.5f;
// Acceleration at low N1 with `real_spool_up`. (s/%, estimated)
inline constexpr f32 REAL_SLOW_ACCELERATION = 0.19f;
// The same at high N1 and in reverse. (s/%, estimated)
inline constexpr f32 REAL_FAST_ACCELERATION = 0.05f;
// ENG FAIL shows below this N2. (%, published)
inline constexpr f32 ENGINE_FAIL_N2 = 50.0f;
// The red line of the oil pressure. (psi, published)
inline constexpr f32 LOW_OIL_PRESSURE = 13.0f;
// Up to this N1 ash does not melt, and what has stuck flakes off. (%, estimated)
inline constexpr f32 COOL_TURBINE_N1 = 50.0f;
// From this N1 all of it melts and sticks. (%, estimated)
inline constexpr f32 HOT_TURBINE_N1 = 75.0f;
// The thickest ash then puts the flame out in this time, much as it did on two 747s. (s, estimated)
inline constexpr f32 ASH_CHOKING_TIME = 90.0f;
// A cool turbine sheds a full deposit in this time. (s, estimated)
inline constexpr f32 ASH_SHEDDING_TIME = 120.0f;
// How fast a wrecked core stops. (%/s, estimated)
inline constexpr f32 SEIZING_RATE = 20.0f;
// A burning engine that is wrecked shows flame for this long. (s, estimated)
inline constexpr f32 WRECK_FLAME_TIME = 6.0f;
// A wreck catches fire after this long with its fuel on. (s, estimated)
inline constexpr f32 WRECK_FIRE_TIME = 60.0f;
// The limit of N1. (%, published)
inline constexpr f32 N1_RED_LINE = 104.0f;
// The limit of N2. (%, published)
inline constexpr f32 N2_RED_LINE = 105.0f;
// A speed no further over its limit still reads as the limit. (%, computed)
inline constexpr f32 RED_LINE_ROUNDING = 0.05f;
// The excess EGT that wrecks a turbine, such as 50 °C for two minutes. (°C s, estimated)
inline constexpr f32 OVERHEATED_TURBINE_LIFE = 6000.0f;
// The least strength with which a fire begins. (estimated)
inline constexpr f32 WEAKEST_FIRE = 0.4f;
// The most. (estimated)
inline constexpr f32 STRONGEST_FIRE = 1.4f;
// It grows no stronger, so two bottles always do. (estimated)
inline constexpr f32 GROWN_FIRE = 1.8f;
// The time to grow by one bottle on fuel, or to starve by one without. (s, estimated)
inline constexpr f32 FIRE_PACE = 300.0f;
// The time that a bottle takes to work. (s, estimated)
inline constexpr f32 BOTTLE_TIME = 4.0f;
// How long the engine bears a fire with its handle in. (s, estimated)
inline constexpr f32 FIRE_LIFE = 120.0f;
// How long a forced flameout lasts. (s, published)
inline constexpr f32 FORCED_OFF_TIME = 10.0f;
// Above this an engine needs a boost pump. (m, published)
inline constexpr f32 SUCTION_CEILING = 8500.0f;
// Rain or hail above this can put an engine out. (published)
inline constexpr f32 HEAVY_PRECIPITATION = 0.7f;
// So can this much near freezing. (published)
inline constexpr f32 FREEZING_PRECIPITATION = 0.2f;
// Just above the ceiling, the time until a suction flameout is over. (s, published)
inline constexpr f32 SUCTION_LIFE = 120.0f;
// That time is shortest from here. (m, published)
inline constexpr f32 HIGH_SUCTION_ALTITUDE = 12500.0f;
// That shortest time. (s, published)
inline constexpr f32 HIGH_SUCTION_LIFE = 12.0f;
// Luck adds up to this. (s, published)
inline constexpr f32 SUCTION_SCATTER = 30.0f;
// Near freezing means a TAT between this and 0 °C. (°C, published)
inline constexpr f32 ICING_TAT = -12.0f;
// The shortest time until a flameout in rain is over. (s, published)
inline constexpr f32 SHORTEST_RAIN_LIFE = 80.0f;
// The longest. (s, published)
inline constexpr f32 LONGEST_RAIN_LIFE = 180.0f;
// The factor on that time in the lightest rain that counts. (published)
inline constexpr f32 LIGHT_RAIN_LIFE_FACTOR = 1.8f;
// The factor in the heaviest. (published)
inline constexpr f32 HEAVY_RAIN_LIFE_FACTOR = 0.7f;
// Two flameouts closer than this are moved apart. (s, published)
inline constexpr f32 RAIN_STAGGER_GAP = 16.0f;
// By this much. (s, published)
inline constexpr f32 RAIN_STAGGER = 20.0f;
// After burning this much dirty fuel the engine runs unevenly. (kg, estimated)
inline constexpr f32 ERRATIC_DIRTY_FUEL = 100.0f;
// After this much it flames out. (kg, estimated)
inline constexpr f32 CHOKING_DIRTY_FUEL = 200.0f;
// The largest share of N1 above idle that the dirt takes before that. (estimated)
inline constexpr f32 DEEPEST_FUEL_SHORTFALL = 0.3f;
// The mean time for which one shortfall lasts. (s, estimated)
inline constexpr f32 SHORTFALL_TIME = 3.0f;
// Visible moisture ices an inlet up to this TAT, since the air cools as it is drawn in. (°C, published)
inline constexpr f32 WARMEST_ICING = 10.0f;
// Below this static temperature all water is frozen already. (°C, published)
inline constexpr f32 COLDEST_ICING = -40.0f;
// Ice builds this much as fast at the warmest as at 0 °C and below. (estimated)
inline constexpr f32 MILDEST_ICING = 0.2f;
// A cloud counts as this much precipitation. (estimated)
inline constexpr f32 CLOUD_WATER = 0.3f;
// The heaviest precipitation ices an inlet fully in this time. (s, estimated)
inline constexpr f32 ICING_TIME = 1200.0f;
// Anti-ice sheds all of it in this time. (s, estimated)
inline constexpr f32 ANTI_ICE_TIME = 90.0f;
// Warm air does so in this time. (s, estimated)
inline constexpr f32 THAWING_TIME = 300.0f;
// The share of a full load that breaks off at once. (estimated)
inline constexpr f32 ICE_SLAB = 0.5f;
// The share of the oil that a leak loses each second. (1/s, published)
inline constexpr f32 OIL_LEAK_RATE = 0.00625f;
// The flameout failure lasts at least this long. (s, published)
inline constexpr f32 SHORTEST_FLAMEOUT = 30.0f;
// And at most this long. (s, published)
inline constexpr f32 LONGEST_FLAMEOUT = 90.0f;
// It shows flame at the exhaust for at least this long. (s, published)
inline constexpr f32 SHORTEST_FLAMEOUT_FLICKER = 3.0f;
// And at most this long. (s, published)
inline constexpr f32 LONGEST_FLAMEOUT_FLICKER = 7.0f;
// A bird strike above this N2 shows flame for longer. (%, published)
inline constexpr f32 BIRD_FLICKER_N2 = 45.0f;
// At least this long. (s, published)
inline constexpr f32 SHORTEST_BIRD_FLICKER = 5.0f;
// And at most this long. (s, published)
inline constexpr f32 LONGEST_BIRD_FLICKER = 10.0f;
// One burst of flame lasts at least this long. (s, published)
inline constexpr f32 SHORTEST_FLAME = 0.3f;
// And at most this long. (s, published)
inline constexpr f32 LONGEST_FLAME = 0.7f;
// The next comes after at least this long. (s, published)
inline constexpr f32 SHORTEST_FLAME_GAP = 0.5f;
// And at most this long. (s, published)
inline constexpr f32 LONGEST_FLAME_GAP = 2.5f;
// A flame that is kept going outlasts its cause by this. (s, estimated)
inline constexpr f32 FLICKER_HOLD = 1.0f;
// In this many draws, severe vibration wrecks the engine at once. (published)
inline constexpr f32 SUDDEN_WRECK_CHANCES = 10.0f;
// Out of this many. (published)
inline constexpr f32 VIBRATION_DRAWS = 200.0f;
// Otherwise the engine bears it for at least this long. (s, published)
inline constexpr f32 SHORTEST_VIBRATION = 15.0f;
// And at most this long. (s, published)
inline constexpr f32 LONGEST_VIBRATION = 240.0f;
// At this vibration that time runs at its true pace. (units, published)
inline constexpr f32 WEARING_VIBRATION = 3.7f;
// At this vibration it runs fastest. (units, published)
inline constexpr f32 WORST_VIBRATION = 5.0f;
// That fastest pace. (published)
inline constexpr f32 WORST_VIBRATION_PACE = 3.0f;
// With this little time left, it runs even with no vibration. (s, published)
inline constexpr f32 WORN_TIME_LEFT = 50.0f;
// At this pace. (published)
inline constexpr f32 WORN_PACE = 0.5f;
// With this much left, it stands still with no vibration. (s, published)
inline constexpr f32 SOUND_TIME_LEFT = 150.0f;
// The time in which a failed pump loses its pressure. (s, estimated)
inline constexpr f32 OIL_PUMP_RUN_DOWN = 2.0f;
// How long the bearings bear unfiltered oil. (s, estimated)
inline constexpr f32 DIRTY_OIL_LIFE = 600.0f;
// An overheated nacelle catches fire after this long. (s, estimated)
inline constexpr f32 OVERHEAT_LIFE = 180.0f;
// How long a starter bears air on an engine at speed. (s, estimated)
inline constexpr f32 OVERRUN_STARTER_LIFE = 120.0f;
// The depth of a surge just above the stall. (estimated)
inline constexpr f32 MILDEST_SURGE = 0.3f;
// This much more N1 makes it as deep as it gets. (%, estimated)
inline constexpr f32 DEEP_SURGE_SPAN = 25.0f;
// The N1 that a deep surge takes between its bangs. (%, estimated)
inline constexpr f32 STALLED_N1_LOSS = 10.0f;
// And during one. (%, estimated)
inline constexpr f32 BANG_N1_LOSS = 30.0f;
// The lag of that loss. (1/s, estimated)
inline constexpr f32 SURGE_GAIN = 4.0f;
// How long the compressor bears a deep surge. (s, estimated)
inline constexpr f32 SURGE_LIFE = 90.0f;
// A damaged compressor stalls above this N1. (%, estimated)
inline constexpr f32 DAMAGED_STALL_N1 = 55.0f;
// One that has taken a bird does so above this. (%, estimated)
inline constexpr f32 BIRD_STALL_N1 = 75.0f;
// From this deposit the stall comes down, to that of a damaged compressor. (estimated)
inline constexpr f32 HARMLESS_ASH = 0.3f;
// No compressor stalls within this of idle N1. (%, estimated)
inline constexpr f32 STALL_FREE_MARGIN = 5.0f;
// What a deep surge adds to EGT. (°C, estimated)
inline constexpr f32 SURGE_HEAT = 150.0f;
// What a full deposit of ash adds. (°C, estimated)
inline constexpr f32 ASH_HEAT = 100.0f;
// What damage adds just before it is severe. (°C, estimated)
inline constexpr f32 DAMAGE_HEAT = 25.0f;
// What the vibration failure adds at 100 % N1. (units, estimated)
inline constexpr f32 FAILED_IMBALANCE = 7.0f;
// What a bird adds. (units, estimated)
inline constexpr f32 BIRD_IMBALANCE = 2.5f;
// What a full load of ice adds. (units, estimated)
inline constexpr f32 ICE_IMBALANCE = 4.0f;
// What severe damage adds, so that even a windmilling fan shakes. (units, estimated)
inline constexpr f32 WRECK_IMBALANCE = 40.0f;
// The checklist asks for less thrust above this vibration. (units, published)
inline constexpr f32 HARMFUL_VIBRATION = 4.0f;
// How long the engine bears more. (s, estimated)
inline constexpr f32 VIBRATION_LIFE = 180.0f;
// A leak or a clog shows down to this far below the N2 at which it began. (%, estimated)
inline constexpr f32 TROUBLE_MARGIN = 5.0f;
// And always above this N2. (%, estimated)
inline constexpr f32 TROUBLE_N2 = 85.0f;
// Fuel pools and lights in the turbine below this N2. (%, estimated)
inline constexpr f32 TAILPIPE_LIGHTING_N2 = 30.0f;
// What EGT rises to in a tailpipe fire. (°C, estimated)
inline constexpr f32 TAILPIPE_EGT = 550.0f;
// The lag of that rise. (1/s, estimated)
inline constexpr f32 TAILPIPE_EGT_GAIN = 0.1f;
// Motoring above this N2 blows the fire out. (%, estimated)
inline constexpr f32 PURGING_N2 = 20.0f;
// In this time. (s, estimated)
inline constexpr f32 PURGING_TIME = 20.0f;
// How long the turbine bears the fire. (s, estimated)
inline constexpr f32 TAILPIPE_FIRE_LIFE = 180.0f;
// How far an unlocked sleeve slides at once. (estimated)
inline constexpr f32 UNLOCKED_SLEEVE = 0.25f;
// The time for its whole travel, as a running engine's air works it open. (s, estimated)
inline constexpr f32 LOOSE_SLEEVE_TIME = 160.0f;
// The EEC holds idle with the sleeve further out than this unasked. (estimated)
inline constexpr f32 IDLING_SLEEVE = 0.1f;
// A fully open sleeve's drag over dynamic pressure. (m², estimated)
inline constexpr f32 SLEEVE_DRAG_AREA = 1.0f;
// A sleeve that takes longer than this, just over the slowest stow, is at fault. (s, estimated)
inline constexpr f32 REVERSER_FAULT_TIME = 13.0f;
// Oil at least this hot wears the engine. (°C, published)
inline constexpr f32 SEIZURE_OIL_TEMPERATURE = 165.0f;
// How long the engine bears hot oil. (s, published)
inline constexpr f32 HOT_OIL_LIFE = 180.0f;
// Oil pressure this low wears the engine. (psi, published)
inline constexpr f32 SEIZURE_OIL_PRESSURE = 13.0f;
// How long the engine bears low oil pressure. (s, published)
inline constexpr f32 LOW_OIL_LIFE = 300.0f;
// Above this N1 overspeed counts in full. (%, published)
inline constexpr f32 OVERSPEED_N1 = 103.5f;
// From this N1 it counts at least half. (%, published)
inline constexpr f32 NEAR_OVERSPEED_N1[] = {102.4f, 102.1f};
// N1 this near the rated maximum is no overspeed. (%, estimated)
inline constexpr f32 RATED_N1_MARGIN = 0.5f;
// How long the engine bears overspeed. (s, published)
inline constexpr f32 OVERSPEED_LIFE = 450.0f;
// The rate at which overspeed time is forgiven. (published)
inline constexpr f32 OVERSPEED_RECOVERY = 0.33f;
// Above this N1 it counts more, on both engines. (%, published)
inline constexpr f32 HALF_OVERSPEED_N1 = 102.4f;
// The share of the time that counts up to there. (published)
inline constexpr f32 LEAST_OVERSPEED_SHARE = 0.5f;
// N1 of a running start that is not settled. (%, published)
inline constexpr f32 START_N1 = 19.5f;
// N2 of a running start that is not settled. (%, published)
inline constexpr f32 START_N2 = 58.5f;
// The largest random EGT offset. (°C, published)
inline constexpr f32 EGT_SCATTER = 5.0f;
// The largest random cut in the time to spool up from idle. (published)
inline constexpr f32 ACCELERATION_SCATTER[] = {0.08f, 0.0f};
// The largest random share by which a start is quicker or slower. (estimated)
inline constexpr f32 START_PACE_SCATTER = 0.05f;
// The longest random wait for a flame once there are fuel and a spark. (s, estimated)
inline constexpr f32 LIGHT_OFF_SCATTER = 1.5f;
// Above this mixture a restored engine's start lever is at IDLE. (published)
inline constexpr f32 RESTORED_MIXTURE = 0.2f;
// A longer frame counts as this long. (s, published)
inline constexpr f32 LONGEST_STEP = 0.1f;
// The length of the first frame, and of one with no length. (s, published)
inline constexpr f32 FIRST_STEP = 0.01f;
// The period of the slow checks. (s, published)
inline constexpr f32 SLOW_TICK = 0.5f;
// A target this near an end of the range counts as that end. (published)
inline constexpr f64 SNAP_TARGET = 0.001;
// A value this near that end then snaps to it. (published)
inline constexpr f64 SNAP_VALUE = 0.01;
// 1 / 2π. (computed)
inline constexpr f64 TURNS_PER_RADIAN = 0.15915494309189535;
// The least normal double. (computed)
inline constexpr f64 SMALLEST_NORMAL = 2.2250738585072014e-308;
// The greatest double. (computed)
inline constexpr f64 LARGEST_FINITE = 1.7976931348623157e+308;
// 1.5 × 2^47. Adding it rounds a double to 32nds and leaves their count in the low bits. (computed)
inline constexpr f64 ROUNDING_SHIFT = 211106232532992.0;
// 0 °C in kelvin. (K, published)
inline constexpr f32 CELSIUS_TO_KELVIN = 273.15f;
// Sea-level temperature on a standard day. (°C, published)
inline constexpr f32 STANDARD_TEMPERATURE = 15.0f;
// The same in kelvin. (K, published)
inline constexpr f32 STANDARD_KELVIN = 288.15f;
// Sea-level pressure on a standard day. (Pa, published)
inline constexpr f32 STANDARD_PRESSURE = 101325.0f;
// One pound of force. (published)
inline constexpr f32 NEWTONS_PER_LBF = 4.4482217f;
// One pound of mass. (published)
inline constexpr f32 KG_PER_LB = 0.45359236f;
// The core's speed at 100 % N2. (rpm, published)
inline constexpr f32 N2_RPM = 14460.0f;
// One inch of mercury. (published)
inline constexpr f32 PASCALS_PER_INHG = 3386.389f;
// One pound a square inch. (published)
inline constexpr f32 INHG_PER_PSI = 2.03602f;
// The rise with N2 beyond the table. (psi/%, published)
inline constexpr f32 OIL_PRESSURE_SLOPE = 1.3223529f;
// The oil quantity below which pressure fades. (published)
inline constexpr f32 OIL_FADE_START = 0.55f;
// The oil quantity at which it is gone. (published)
inline constexpr f32 OIL_FADE_END = 0.05f;
// At or below this a running engine overheats its oil. (psi, published)
inline constexpr f32 OIL_STARVED_PRESSURE = 14.5f;
// The end of the gauge, reached with no pressure. (°C, published)
inline constexpr f32 TOP_OIL_TEMPERATURE = 200.0f;
// The share of a change in TAT that reaches running oil. (estimated)
inline constexpr f32 OIL_AMBIENT_SHARE = 0.4f;
// The oil's time constant with the engine running. (s, estimated)
inline constexpr f32 OIL_HEATING_TIME = 120.0f;
// Its time constant with the engine stopped. (s, estimated)
inline constexpr f32 OIL_COOLING_TIME = 900.0f;
// The hottest healthy oil, well short of seizure. (°C, estimated)
inline constexpr f32 TOP_OIL_BASE = 150.0f;
// The lag of the oil temperature gauge. (1/s, published)
inline constexpr f32 OIL_GAUGE_GAIN = 0.4f;
// How fast starved oil heats. (°C/s, published)
inline constexpr f32 STARVED_OIL_RATE = 0.26f;
// The base temperature at the bend of the gauge's map. (°C, published)
inline constexpr f32 OIL_MAP_BASE = 31.0f;
// What the gauge reads there. (°C, published)
inline constexpr f32 OIL_MAP_READING = 69.0f;
// Its rise for each degree beyond. (published)
inline constexpr f32 OIL_MAP_SLOPE = 0.66f;
// The end of the gauge. (psi, estimated)
inline constexpr f32 TOP_OIL_PRESSURE = 100.0f;
// The other end of the gauge with `real_cold_oil`. (°C, estimated)
inline constexpr f32 LOWEST_OIL_TEMPERATURE = -60.0f;
// The air that engine anti-ice takes, in packs. (estimated)
inline constexpr f32 ENGINE_ANTI_ICE_LOAD = 1.1f;
// The air that one wing's anti-ice takes, in packs. (estimated)
inline constexpr f32 WING_ANTI_ICE_LOAD = 2.2f;
// The share by which one pack raises absolute EGT at high power. (estimated)
inline constexpr f32 PACK_HEAT = 0.007f;
// The share by which it raises fuel flow there. (estimated)
inline constexpr f32 PACK_FUEL = 0.012f;
// The share by which wear raises absolute EGT by overhaul. It uses up the margin of a hot day's take-off.
// (estimated)
inline constexpr f32 WORN_HEAT = 0.057f;
// The share by which it raises fuel flow. (estimated)
inline constexpr f32 WORN_FUEL = 0.03f;
// Where the low N2 table starts to give way to the high one. (ft, published)
inline constexpr f32 N2_BLEND_ALTITUDE = 19000.0f;
// Where the high N2 table has taken over. (ft, published)
inline constexpr f32 N2_HIGH_ALTITUDE = 20000.0f;
// The fastest Mach number that reads the low N2 table. (published)
inline constexpr f64 N2_LOW_TOP_MACH = 0.6;
// The N2 functions read a higher corrected N1 as this. (%, published)
inline constexpr f32 HIGHEST_CN1 = 108.0f;
// The N2 functions read a higher corrected N2 as this. (rpm, published)
inline constexpr f32 HIGHEST_CN2 = 16000.0f;
// The corrected N2 from which N1 follows the straight line at sea level. (rpm, published)
inline constexpr f32 N2_LINE_START_SEA_LEVEL = 12220.0f;
// With `smooth_schedules`, the N2 tables bend from this corrected N1 to meet the straight line. (%,
// estimated)
inline constexpr f32 N2_JOIN_CN1 = 50.0f;
// With `fix_n2_sawtooth`, N1 from N2 bends over this much corrected N2 to meet the straight line. (rpm,
// estimated)
inline constexpr f32 N1_JOIN_SPAN = 200.0f;
// Where the low EGT table starts to give way to the high one. (ft, published)
inline constexpr f32 EGT_BLEND_ALTITUDE = 20000.0f;
// Where the high EGT table has taken over. (ft, published)
inline constexpr f32 EGT_HIGH_ALTITUDE = 25000.0f;
// The thrust axis of the fuel-flow table is in thousands of lbf. (published)
inline constexpr f32 LBF_PER_KLBF = 1000.0f;
// The lower fuel-flow block that gets garbled rows. (ft, published)
inline constexpr f32 FIRST_GARBLED_BLOCK = 10000.0f;
// The upper fuel-flow block that gets garbled rows. (ft, published)
inline constexpr f32 SECOND_GARBLED_BLOCK = 15000.0f;
// Fuel flow follows temperature up to this far from standard. (°C, published)
inline constexpr f32 FUEL_FLOW_DEVIATION = 20.0f;
// Fuel flow over standard on a day that cold, at sea level. (published)
inline constexpr f32 COLD_SEA_LEVEL_FLOW = 0.956f;
// The same on a day that warm. (published)
inline constexpr f32 WARM_SEA_LEVEL_FLOW = 1.044f;
// The same on the cold day, high up. (published)
inline constexpr f32 COLD_HIGH_FLOW = 0.946f;
// The same on the warm day, high up. (published)
inline constexpr f32 WARM_HIGH_FLOW = 1.054f;
// The altitude from which those two hold. (ft, published)
inline constexpr f32 HIGH_FLOW_ALTITUDE = 36000.0f;
// The Mach number of the faster garbled row. (published)
inline constexpr f64 SLOW_GARBLED_MACH = 0.1;
// No garbled row is read above this Mach number. (published)
inline constexpr f64 GARBLED_TOP_MACH = 0.2;
// The offset in the formula for the Mach 1 thrust row. (lbf, published)
inline constexpr f32 SONIC_THRUST_OFFSET = 2850.0f;
// The share of the last thrust row that is lost at Mach 1. (published)
inline constexpr f64 SONIC_THRUST_LOSS = 0.9;
// The power of the temperature ratio that corrects EGT, chosen to give 3 °C for each °C at take-off.
// (estimated)
inline constexpr f32 REAL_EGT_THETA_EXPONENT = 0.78f;
// On the ground the tables read anything slower as Mach 0. (published)
inline constexpr f64 TAXI_MACH = 0.08;
// The N2 and EGT tables read anything faster as this Mach number. (published)
inline constexpr f32 HIGHEST_TABLE_MACH = 0.9f;
// In flight a corrected N1 below this is replaced by the floor. (%, published)
inline constexpr f32 SUB_IDLE_CN1 = 20.0f;
// What replaces a sub-idle corrected N1 in flight. (%, published)
inline constexpr f32 SUB_IDLE_CN1_FLOOR = 19.1f;
// 0 °C in kelvin for sums in double precision. (K, published)
inline constexpr f64 CELSIUS_TO_KELVIN_F64 = 273.15;
// Above this temperature ratio the exponent's breakpoints keep their order when moved to corrected N1.
// (estimated)
inline constexpr f32 ORDERED_BREAKPOINTS_THETA = 0.6f;
// Standard temperature in the stratosphere. (°C, published)
inline constexpr f32 ISA_COLDEST = -56.5f;
// Where the engine takes that to begin. (ft, published)
inline constexpr f32 ISA_COLDEST_ALTITUDE = 37000.0f;
// The power that takes N1 from the assumed temperature to the real one. (estimated)
inline constexpr f32 ASSUMED_TEMPERATURE_EXPONENT = 0.47f;
// The engine's own rating, in thousands of lbf. (published)
inline constexpr f32 FULL_RATING = 26.0f;
// Its deepest derate. (published)
inline constexpr f32 LOWEST_RATING = 22.0f;
// Up to this speed the maximum is take-off N1. (estimated)
inline constexpr f32 ROTATION_MACH = 0.2f;
// From this speed it is go-around N1, which allows for ram air. (estimated)
inline constexpr f32 CLIMB_OUT_MACH = 0.3f;
// Take-off and go-around thrust are available up to this altitude. (ft, estimated)
inline constexpr f32 TAKEOFF_THRUST_CEILING = 15000.0f;
// By this altitude they have given way to maximum continuous thrust. (ft, estimated)
inline constexpr f32 CONTINUOUS_ONLY_ALTITUDE = 20000.0f;
// The power of the absolute temperature that N1 follows below the corner, for take-off at 26K or more, and
// for go-around. (estimated)
inline constexpr f32 FULL_THRUST_EXPONENT = 0.44f;
// The same for 24K and less, and for climb. (estimated)
inline constexpr f32 PART_THRUST_EXPONENT = 0.471f;
// How fast N1 falls beyond a table's second row. (%/°C, estimated)
inline constexpr f32 HOT_DAY_N1_LOSS = 0.16f;
// The rise of 1/N1 each second, as in recorded shutdowns. (1/(% s), estimated)
inline constexpr f32 FAN_BRAKING = 0.006f;
// The same for N2. (1/(% s), estimated)
inline constexpr f32 CORE_BRAKING = 0.00145f;
// A parked engine that stops within this of idle N1 is simply shut down. (%, estimated)
inline constexpr f32 COASTING_MARGIN = 5.0f;
// Below this N2 a dead engine only drags. (%, estimated)
inline constexpr f32 WINDMILLING_N2 = 25.0f;
// That drag over dynamic pressure: about 370 lbf at 150 kt. (m², estimated)
inline constexpr f32 WINDMILL_DRAG_AREA = 0.45f;
// Drag stops growing here, at about 390 kt. (Pa, estimated)
inline constexpr f32 TOP_DYNAMIC_PRESSURE = 25000.0f;
// Hot metal lets EGT fall no faster than this lag. (1/s, estimated)
inline constexpr f32 COASTING_EGT_GAIN = 0.1f;
// The same with no air through the core. (1/s, estimated)
inline constexpr f32 SEIZED_EGT_GAIN = 0.02f;
// The lag of EGT in a relight, which joins the start curve part of the way up. (1/s, estimated)
inline constexpr f32 RELIGHT_EGT_GAIN = 3.0f;
// The lag of the fuel flow gauge on its way to 0. (1/s, estimated)
inline constexpr f32 COASTING_FLOW_GAIN = 3.0f;
// Up to this N2 the steady targets are those of idle. (%, published)
inline constexpr f32 SUB_IDLE_N2 = 58.0f;
// From this N2 the engine runs without ignition. (%, published)
inline constexpr f32 SELF_SUSTAINING_N2 = 56.0f;
// N2's rise on the starter at sea level. (%/s, published)
inline constexpr f32 STARTER_RATE = 1.2f;
// The same in thin air. (%/s, published)
inline constexpr f32 THIN_AIR_STARTER_RATE = 1.1f;
// N2's rise after light-off at sea level. (%/s, published)
inline constexpr f32 LIGHT_OFF_RATE = 1.55f;
// The same in thin air. (%/s, published)
inline constexpr f32 THIN_AIR_LIGHT_OFF_RATE = 1.45f;
// The share of motoring N2 up to which the starter pulls at its full rate. (published)
inline constexpr f32 MOTORING_KNEE = 0.946f;
// The share of that rate that is left above the knee. (published)
inline constexpr f32 MOTORING_CREEP = 0.025f;
// The share of that rate with the start switch in FLT. (published)
inline constexpr f32 ASSISTED_RATE = 0.85f;
// A start aims this far above idle N2. (%, published)
inline constexpr f32 START_OVERSHOOT = 3.0f;
// It is over this far above idle N2. (%, published)
inline constexpr f32 START_END_MARGIN = 2.8f;
// Below this N2 an engine has to start. (%, published)
inline constexpr f32 STARTING_N2 = 50.0f;
// Where a hung start stops. (%, published)
inline constexpr f32 HUNG_N2 = 50.0f;
// The failure catches a core up to this far above that. (%, published)
inline constexpr f32 HUNG_BAND = 4.0f;
// With the switch in FLT, the starter helps from this N2. (%, published)
inline constexpr f32 ASSISTED_N2 = 11.0f;
// And only above this airspeed. (kt, published)
inline constexpr f32 ASSISTED_SPEED = 180.0f;
// Rain above this slows a start. (published)
inline constexpr f32 LIGHT_RAIN = 0.1f;
// The share of the run-up rate that the heaviest rain leaves. (published)
inline constexpr f32 RAIN_START_SHARE = 0.9f;
// The steady EGT is never lower. (°C, published)
inline constexpr f32 LOWEST_STEADY_EGT = -56.5f;
// Nor higher. (°C, published)
inline constexpr f32 HIGHEST_STEADY_EGT = 1200.0f;
// N1 is this power of N2 without a flame. (published)
inline constexpr f64 MOTORING_FAN_EXPONENT = 3.11;
// N1 is this power of N2 during a start. (published)
inline constexpr f64 STARTING_FAN_EXPONENT = 3.09;
// The N1 at which the fan turns 1 rad/s. (%, published)
inline constexpr f32 N1_PER_RADIAN_A_SECOND = 0.1845273f;
// Up to this rate the fan model lags N1. (rad/s, published)
inline constexpr f32 FAN_LAG_TOP_RATE = 45.0f;
// A fan this far under idle N1 follows the core. (%, published)
inline constexpr f32 BELOW_IDLE_N1 = 0.1f;
// A core this far under idle N2 drags the fan as in a start. (%, published)
inline constexpr f32 BELOW_IDLE_N2 = 0.3f;
// A slower fan model comes to rest. (rad/s, published)
inline constexpr f32 FAN_STOP_RATE = 0.04f;
// The lag of the slow fan model. (1/s, published)
inline constexpr f32 FAN_MODEL_GAIN = 0.65f;
// One radian, as the fan model rounds it. (°, published)
inline constexpr f32 FAN_DEGREES_PER_RADIAN = 57.3f;
// The lag of the N1 and N2 gauges. (1/s, published)
inline constexpr f32 SPEED_GAUGE_GAIN = 1.0f;
// How long each dip of N2 lasts in severe vibration. (s, published)
inline constexpr f32 DIP_LENGTH = 0.1f;
// The largest share of N2 that a dip takes. (published)
inline constexpr f32 DEEPEST_DIP = 0.3f;
// The least time between dips. (s, published)
inline constexpr f32 SHORTEST_DIP_GAP = 2.0f;
// The most time between dips. (s, published)
inline constexpr f32 LONGEST_DIP_GAP = 3.0f;
// The lag of a running engine's N1 gauge with `real_spool_up`. (1/s, estimated)
inline constexpr f32 REAL_N1_GAUGE_GAIN = 3.0f;
// The factor on the times of the run-down tables. (published)
inline constexpr f32 RUN_DOWN_STRETCH = 1.3f;
// N1's fall from 33 % up. (s/%, published)
inline constexpr f32 FAST_RUN_DOWN = 0.012f;
// N1's fall below 33 %. (s/%, published)
inline constexpr f32 SLOW_RUN_DOWN = 0.04f;
// Above idle, a falling N2 is this root of the N1 that goes with it. (published)
inline constexpr f64 RUN_DOWN_CORE_EXPONENT = 3.1;
// The engine's static thrust. (lbf, published)
inline constexpr f32 STATIC_THRUST = 27300.0f;
// The static thrust that the thrust table is scaled from. (lbf, published)
inline constexpr f32 TABLE_STATIC_THRUST = 27000.0f;
// Thrust is scaled about minus this. (lbf, published)
inline constexpr f32 THRUST_SCALING_OFFSET = 3700.0f;
// Reverse thrust over forward thrust at low speed. (published)
inline constexpr f32 REVERSE_SHARE = 0.23f;
// Reverse thrust rises by this from 60 to 80 kt. (published)
inline constexpr f32 FAST_REVERSE_FACTOR = 1.3f;
// Normal force over axial force. (published)
inline constexpr f32 THRUST_LINE_SLOPE = 0.087488666f;
// Side force over the difference in thrust. (published)
inline constexpr f32 SIDE_FORCE_SHARE = 0.06139626f;
// Rolling moment over side force. (m, published)
inline constexpr f32 ROLL_ARM = 5.4989486f;
// Pitching moment over axial force. (m, published)
inline constexpr f32 PITCH_ARM = -1.6959723f;
// Yawing moment over side force. (m, published)
inline constexpr f32 YAW_ARM = 82.23832f;
// Reverse thrust starts to rise at this ground speed. (kt, published)
inline constexpr f32 SLOW_REVERSE_SPEED = 60.0f;
// It has risen in full at this one. (kt, published)
inline constexpr f32 FAST_REVERSE_SPEED = 80.0f;
// The sleeve travel at which thrust changes sign. (published)
inline constexpr f32 NO_THRUST_SLEEVE = 0.5f;
// The most of a parked aircraft's idle thrust that the taxi term takes. (published)
inline constexpr f32 HELD_BACK_SHARE = 0.89f;
// It takes nothing from an aircraft this light. (kg, published)
inline constexpr f32 HELD_BACK_LIGHT = 40000.0f;
// It takes the most from one this heavy. (kg, published)
inline constexpr f32 HELD_BACK_HEAVY = 70000.0f;
// It takes nothing from this ground speed up. (kt, published)
inline constexpr f32 HELD_BACK_SPEED = 5.0f;
// It takes the most up to this N1. (%, published)
inline constexpr f32 HELD_BACK_IDLE_N1 = 19.0f;
// It takes nothing from this N1 up. (%, published)
inline constexpr f32 BREAKAWAY_N1 = 35.0f;
// Thrust stops here. Only air denser and colder than any on Earth reaches it. (lbf, estimated)
inline constexpr f32 MOST_THRUST = 40000.0f;
// The lag of the vibration gauge. (1/s, published)
inline constexpr f32 VIBRATION_GAUGE_GAIN = 3.0f;
// Vibration rises by this during the vibration failure. (published)
inline constexpr f32 SEVERE_VIBRATION_FACTOR = 3.0f;
// The end of the gauge in hundredths of a unit. (published)
inline constexpr f32 TOP_VIBRATION = 500.0f;
// Anything slower turns no spool. (published)
inline constexpr f32 STILL_MACH = 0.01f;
// The wind counts up to this Mach number. (published)
inline constexpr f32 HIGHEST_WIND_MACH = 0.1f;
// One degree. (published)
inline constexpr f64 RADIANS_PER_DEGREE = 0.017453292519943295;
// One knot, as the windmill rounds it. (m/s, published)
inline constexpr f32 WIND_METRES_A_SECOND = 0.514f;
// The speed of sound that makes the wind a Mach number. (m/s, published)
inline constexpr f32 WIND_SOUND_SPEED = 330.0f;
// One metre, as the windmill rounds it. (published)
inline constexpr f32 WINDMILL_FEET_PER_METRE = 3.28f;
// The lowest motoring N2 at which fuel lights. (%, estimated)
inline constexpr f32 LEAST_IGNITION_N2 = 20.0f;
// A starter with this share of its full speed is no help. (estimated)
inline constexpr f32 USELESS_STARTER_SHARE = 0.45f;
// From this share a start is a normal one. (estimated)
inline constexpr f32 FULL_STARTER_SHARE = 0.98f;
// Below this share the crew is told to improve the air. (estimated)
inline constexpr f32 GOOD_STARTER_SHARE = 0.95f;
// Below this speed the airflow is no help. (kt, estimated)
inline constexpr f32 USELESS_RAM_SPEED = 200.0f;
// Below this N2 the flame alone only holds the core. (%, estimated)
inline constexpr f32 SELF_ACCELERATING_N2 = 45.0f;
// From this N2 it needs no help at all. (%, estimated)
inline constexpr f32 UNAIDED_N2 = 55.0f;
// The lag of a slow start's heat. (1/s, estimated)
inline constexpr f32 SLOW_START_HEAT_GAIN = 0.1f;
// A start with less than this share of its normal rate has hung. (estimated)
inline constexpr f32 HUNG_RUN_UP = 0.1f;
// One with less than this share is slow. (estimated)
inline constexpr f32 SLOW_RUN_UP = 0.7f;
// The top of the in-flight start envelope. (ft, published)
inline constexpr f32 START_CEILING = 24000.0f;
// One metre, as the envelope rounds it. (published)
inline constexpr f32 ENVELOPE_FEET_PER_METRE = 3.281f;
// Up to this height the envelope's speeds do not change. (ft, published)
inline constexpr f32 ENVELOPE_KNEE = 15000.0f;
// The lowest speed for a start in flight. (kt, published)
inline constexpr f32 SLOWEST_START = 140.0f;
// The same high up. (kt, published)
inline constexpr f32 SLOWEST_HIGH_START = 220.0f;
// The height from which that holds. (ft, published)
inline constexpr f32 HIGH_START = 20000.0f;
// Above this speed the airflow alone can start an engine. (kt, published)
inline constexpr f32 WINDMILL_SPEED = 300.0f;
// The same at the top of the envelope. (kt, published)
inline constexpr f32 HIGH_WINDMILL_SPEED = 281.0f;
// The X-BLD cue shows only above this radio height. (ft, published)
inline constexpr f32 CROSSBLEED_CUE_HEIGHT = 50.0f;
// It shows for an engine below this N1 while the other is above. (%, published)
inline constexpr f32 CROSSBLEED_CUE_N1 = 17.0f;
// The red line during a start. (°C, published)
inline constexpr f32 START_EGT_LIMIT = 725.0f;
// A start that passes this EGT is hot. (°C, published)
inline constexpr f32 HOT_START_EGT = 585.0f;
// The EEC aborts a ground start above this EGT. (°C, published)
inline constexpr f32 ABORT_EGT = 710.0f;
// The abort is forgotten below this N2. (%, published)
inline constexpr f32 ABORT_RESET_N2 = 23.0f;
// The hot-start alert is lit for half of this. (s, estimated)
inline constexpr f32 BLINK_PERIOD = 1.0f;
// GRD brings the start red line up below this N2. (%, published)
inline constexpr f32 RED_LINE_ARMING_N2 = 50.0f;
// Above this N2 the start is over, and the red line goes. (%, published)
inline constexpr f32 RED_LINE_IDLE_N2 = 59.0f;
// It also goes below this N2, with the starter off. (%, published)
inline constexpr f32 RED_LINE_STOPPED_N2 = 5.0f;
// How long it lingers at idle. (s, published)
inline constexpr f32 RED_LINE_IDLE_DELAY = 2.0f;
// How long it lingers on a stopped engine. (s, published)
inline constexpr f32 RED_LINE_STOPPED_DELAY = 4.0f;
// A hot start shows flame at the exhaust for at least this long. (s, published)
inline constexpr f32 SHORTEST_TORCHING = 1.0f;
// And for at most this long at a time. (s, published)
inline constexpr f32 LONGEST_TORCHING = 3.0f;
// The same where fuel lights from 20 %, so that it cannot light again. (%, estimated)
inline constexpr f32 LOW_ABORT_RESET_N2 = 18.0f;
// The igniters fire only from this N2, except in a windmill start. (%, published)
inline constexpr f32 IGNITION_N2 = 25.0f;
// In flight a relight's ignition ends at this N2. (%, published)
inline constexpr f32 RELIGHT_TOP_N2 = 54.0f;
// Automatic ignition just below idle ends at this N2. (%, published)
inline constexpr f32 SUB_IDLE_IGNITION_TOP_N2 = 57.0f;
// Below this the automatic option ignites with flaps out. (ft, published)
inline constexpr f32 AUTO_IGNITION_ALTITUDE = 18000.0f;
// An engine that runs down to this N2 is locked out. (%, published)
inline constexpr f32 LOCK_OUT_N2 = 40.0f;
// The time in CUTOFF that ends the lock-out. (s, published)
inline constexpr f32 LOCK_OUT_TIME = 5.0f;
// From this N2 a burning engine has run, and can be locked out. (%, published)
inline constexpr f32 HAS_RUN_N2 = 54.0f;
// With the switch at OFF, a burning engine is ignited from this N2. (%, published)
inline constexpr f32 SUB_IDLE_IGNITION_N2 = 50.0f;
// In flight it is ignited from this N2. (%, published)
inline constexpr f32 AUTO_RELIGHT_N2 = 5.0f;
// The EEC's power-up timer stops here. (s, published)
inline constexpr f32 READOUT_TIMER_TOP = 4.0f;
// Oil pressure and fuel flow appear after this. (s, published)
inline constexpr f32 FIRST_READOUTS_TIME = 1.6f;
// Oil temperature appears after this. (s, published)
inline constexpr f32 ALL_READOUTS_TIME = 2.0f;
// The readouts stay while N2 is at least this. (%, published)
inline constexpr f32 READOUT_POWER_N2 = 6.0f;
// Oil temperature goes blank when the timer has run back to this. (s, published)
inline constexpr f32 OIL_TEMPERATURE_OFF_TIME = 0.7f;
// Oil pressure and fuel flow go blank at this. (s, published)
inline constexpr f32 READOUTS_OFF_TIME = 0.3f;
// The default duct pressure from the APU or an engine. (psi, estimated)
inline constexpr f32 BLEED_PRESSURE = 36.0f;
// What the APU's pressure lacks before its flow has built up. (psi, published)
inline constexpr f32 APU_PRESSURE_DEFICIT = 25.0f;
// The duct pressure at which the starter stalls. (psi, published)
inline constexpr f32 USELESS_DUCT_PRESSURE = 10.5f;
// The duct pressure for full motoring speed. (psi, published)
inline constexpr f32 FULL_DUCT_PRESSURE = 21.6f;
// The density ratio below which a start gets no slower. (published)
inline constexpr f32 THIN_START_AIR = 0.635f;
// The highest motoring N2 at sea level, and on ground air. (%, published)
inline constexpr f32 MOTORING_N2 = 29.6f;
// The highest motoring N2 in thin air. (%, published)
inline constexpr f32 THIN_AIR_MOTORING_N2 = 26.1f;
// The share of motoring N2 that one pack takes. (published)
inline constexpr f32 ONE_PACK_LOSS = 0.33f;
// The share that two packs take. (published)
inline constexpr f32 TWO_PACK_LOSS = 0.4f;
// The share that the other starter takes. (published)
inline constexpr f32 OTHER_STARTER_LOSS = 0.42f;
// From here the ground crew sees the isolation valve as open. (published)
inline constexpr f32 ISOLATION_OPEN = 0.05f;
// They report a start only above this pressure. (psi, published)
inline constexpr f32 GROUND_AIR_READY_PRESSURE = 25.0f;
// The start switch's time for each detent. (s, published)
inline constexpr f32 KNOB_PACE = 0.15f;
// Turning to GRD, the knob angle at which the OFF detent reads 0. (published)
inline constexpr f32 DETENT_RAMP_TO_GRD_START[] = {0.0f, 0.5f};
// Turning to GRD, the knob angle at which it reads 1. (published)
inline constexpr f32 DETENT_RAMP_TO_GRD_END[] = {0.5f, 1.0f};
// Leaving GRD, the knob angle at which it reads 0. (published)
inline constexpr f32 DETENT_RAMP_TO_OFF_START[] = {0.0f, 0.2f};
// Leaving GRD, the knob angle at which it reads 1. (published)
inline constexpr f32 DETENT_RAMP_TO_OFF_END[] = {0.2f, 1.0f};
// The solenoid lets go of the switch above this N2. (%, published)
inline constexpr f32 CUT_OUT_N2 = 55.3f;
// From this N2 it holds again. (%, published)
inline constexpr f32 CUT_OUT_TOP_N2 = 58.0f;
// The start valve's travel. (s, published)
inline constexpr f32 START_VALVE_TIME = 2.5f;
// Turning to GRD, the switch reads OFF down to this knob angle. (published)
inline constexpr f32 KNOB_LEAVES_OFF = 0.5f;
// Turning to CONT, it reads OFF up to this angle. (published)
inline constexpr f32 KNOB_LEAVES_OFF_FOR_CONT = 1.5f;
// Leaving GRD, it reads OFF from this angle. (published)
inline constexpr f64 KNOB_REACHES_OFF = 0.2;
// Leaving CONT, it reads OFF below this angle. (published)
inline constexpr f64 KNOB_REACHES_OFF_FROM_CONT = 1.2;
// The EEC ends a ground start that has not lit this long after IDLE. (s, published)
inline constexpr f32 WET_START_TIME = 15.0f;
// The wet factor's rise with no spark, so that 15 s need a minute of motoring. (1/s, estimated)
inline constexpr f32 UNLIT_SOAKING_RATE = 0.13f;
// An engine this wet torches as it lights. (estimated)
inline constexpr f32 TORCHING_WET_FACTOR = 1.3f;
// For this long. (s, estimated)
inline constexpr f32 TORCHING_TIME = 5.0f;
// The take-off limit of EGT. (°C, published)
inline constexpr f32 EGT_RED_LINE = 950.0f;
// The limit of the oil temperature. (°C, published)
inline constexpr f32 OIL_TEMPERATURE_RED_LINE = 155.0f;
// A wetter start turns hot, too fast for the crew to stop it then. (estimated)
inline constexpr f32 TOO_WET_TO_START = 1.9f;
// The continuous limit of EGT, where its gauge turns amber. (°C, estimated)
inline constexpr f32 EGT_AMBER = 925.0f;
// The same for the oil temperature. (°C, estimated)
inline constexpr f32 OIL_TEMPERATURE_AMBER = 140.0f;
// How long the status tells of a refused lever. (s, estimated)
inline constexpr f32 REFUSAL_SHOWN_TIME = 10.0f;
// An N1 this near to idle has come down. (%, estimated)
inline constexpr f32 SETTLED_AT_IDLE = 2.0f;
// An alert that stays at idle for this long calls for a shutdown. (s, estimated)
inline constexpr f32 IDLE_WAIT = 10.0f;
// After take-off, crews begin no drill below this height. (ft, estimated)
inline constexpr f32 DRILL_HEIGHT = 400.0f;
// Nor on the runway above this speed. (kt, estimated)
inline constexpr f32 DRILL_SPEED = 60.0f;
// A thrust lever beyond this near the ground means a take-off or a go-around. (estimated)
inline constexpr f32 TAKE_OFF_LEVER = 0.6f;
// The first bottle gets this long to put the fire out. (s, published)
inline constexpr f32 SECOND_BOTTLE_WAIT = 30.0f;
// On the ground a start gets this long to light. (s, published)
inline constexpr f32 GROUND_LIGHT_OFF_WAIT = 15.0f;
// In flight it gets this long. (s, published)
inline constexpr f32 FLIGHT_LIGHT_OFF_WAIT = 30.0f;
// How long the starter blows out the fuel of a start that did not light. (s, estimated)
inline constexpr f32 MOTORING_AFTER_ABORT = 60.0f;
// A wet factor up to this adds no more than about 30 °C to a start. (estimated)
inline constexpr f32 DRY_ENOUGH = 1.1f;
// An EGT no further above the air starts without a warning. (°C, estimated)
inline constexpr f32 COOL_ENOUGH = 180.0f;
// A lever open further adds more than about 30 °C to a start. (estimated)
inline constexpr f32 LEVER_HEATS_START = 0.03f;
// The fall of standard temperature with height. (K/ft, published)
inline constexpr f32 LAPSE_RATE = 0.0019812f;
// Where that fall ends. (ft, published)
inline constexpr f32 TROPOPAUSE = 36089.24f;
// Below the tropopause pressure is this power of temperature. (published)
inline constexpr f32 PRESSURE_EXPONENT = 5.25588f;
// Above it pressure halves over this height. (ft, computed)
inline constexpr f32 PRESSURE_HALVING_HEIGHT = 14421.5f;
// The standard speed of sound. (kt, published)
inline constexpr f32 SEA_LEVEL_SOUND_SPEED = 661.4786f;
// One foot. (published)
inline constexpr f32 METRES_PER_FOOT = 0.3048f;

// Taken from EGT at light-off to find the base of the start curve. (°C, published)
inline constexpr f32 START_EGT_BASE_columns_[] = {28.1f, 29.3f, 30.1f, 32.1f, 34.1f, 36.1f, 38.1f, 42.1f, 44.1f, 51.1f, 55.0f, 57.0f, 58.1f, 59.4f, 59.7f};
inline constexpr ops::Guide START_EGT_BASE_columns_guide_ = {0.9493671f, 8.3885825e+06f, {1,1,1,2,3,3,4,4,5,5,6,6,7,7,7,8,8,9,9,9,9,9,9,9,10,10,10,10,11,11,12,13}};
inline constexpr f32 START_EGT_BASE_values_[] = {0.0f, 2.0f, 30.0f, 60.0f, 95.0f, 133.0f, 165.0f, 193.0f, 219.0f, 251.0f, 311.0f, 335.0f, 345.0f, 361.0f, 366.0f};
inline constexpr ops::Guide START_EGT_BASE_values_guide_ = {0.08196721f, 8.388609e+06f, {1,1,2,2,3,3,3,4,4,4,5,5,5,6,6,6,7,7,8,8,9,9,9,10,10,10,10,11,11,12,13,13}};
inline constexpr Curve START_EGT_BASE = {{START_EGT_BASE_columns_, 15, &START_EGT_BASE_columns_guide_}, {START_EGT_BASE_values_, 15, &START_EGT_BASE_values_guide_}};

// EGT above that base during a normal start. (°C, published)
inline constexpr f32 START_EGT_RISE_columns_[] = {28.1f, 29.3f, 30.1f, 32.1f, 34.1f, 36.1f, 38.1f, 42.1f, 44.1f, 51.1f, 55.0f, 57.0f, 58.1f, 59.4f, 59.7f};
inline constexpr ops::Guide START_EGT_RISE_columns_guide_ = {0.9493671f, 8.3885825e+06f, {1,1,1,2,3,3,4,4,5,5,6,6,7,7,7,8,8,9,9,9,9,9,9,9,10,10,10,10,11,11,12,13}};
inline constexpr f32 START_EGT_RISE_values_[] = {0.0f, 2.0f, 30.0f, 52.0f, 74.0f, 96.0f, 118.0f, 162.0f, 184.0f, 261.0f, 305.0f, 327.0f, 338.0f, 349.0f, 360.0f};
inline constexpr ops::Guide START_EGT_RISE_values_guide_ = {0.083333336f, 8.388609e+06f, {1,1,2,2,2,3,4,4,5,5,6,6,7,7,7,8,8,9,9,9,9,9,9,9,10,10,10,11,11,12,13,14}};
inline constexpr Curve START_EGT_RISE = {{START_EGT_RISE_columns_, 15, &START_EGT_RISE_columns_guide_}, {START_EGT_RISE_values_, 15, &START_EGT_RISE_values_guide_}};

// What a failed cooler adds to the oil's base temperature. (°C, estimated)
inline constexpr f32 UNCOOLED_OIL_HEAT_columns_[] = {75.0f, 88.0f};
inline constexpr ops::Guide UNCOOLED_OIL_HEAT_columns_guide_ = {2.3076923f, 8.388436e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}};
inline constexpr f32 UNCOOLED_OIL_HEAT_values_[] = {30.0f, 125.0f};
inline constexpr ops::Guide UNCOOLED_OIL_HEAT_values_guide_ = {0.31578946f, 8.3885995e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}};
inline constexpr Curve UNCOOLED_OIL_HEAT = {{UNCOOLED_OIL_HEAT_columns_, 2, &UNCOOLED_OIL_HEAT_columns_guide_}, {UNCOOLED_OIL_HEAT_values_, 2, &UNCOOLED_OIL_HEAT_values_guide_}};

// The coefficients of sin(2πt) / t in powers of t², the highest first. (computed)
inline constexpr f64 SINE_SERIES_values_[] = {0.0011309237482517963, -0.012031585942120627, 0.10422916220813984, -0.7181223017785006, 3.819952584848282, -15.09464257682299, 42.058693944897655, -76.70585975306139, 81.60524927607506,
    -41.34170224039976, 6.283185307179586};
inline constexpr ops::List<f64> SINE_SERIES = {SINE_SERIES_values_, 11};

// log2(c) at the centres c = 1 + i/32. (computed)
inline constexpr f64 LOG2_OF_CENTRE_values_[] = {0.0, 0.044394119358453436, 0.0874628412503394, 0.12928301694496647, 0.16992500144231237, 0.20945336562894978, 0.2479275134435855, 0.28540221886224837, 0.32192809488736235, 0.3575520046180837,
    0.3923174227787603, 0.42626475470209796, 0.45943161863729726, 0.4918530963296747, 0.5235619560570128, 0.5545888516776374, 0.5849625007211562, 0.6147098441152082, 0.6438561897747247,
    0.6724253419714956, 0.7004397181410922, 0.7279204545631992, 0.7548875021634686, 0.7813597135246596, 0.8073549220576041, 0.8328900141647416, 0.8579809951275721, 0.8826430493618412, 0.9068905956085185,
    0.9307373375628862, 0.9541963103868752, 0.9772799234999164};
inline constexpr ops::List<f64> LOG2_OF_CENTRE = {LOG2_OF_CENTRE_values_, 32};

// 1/c at the same centres. (computed)
inline constexpr f64 INVERSE_OF_CENTRE_values_[] = {1.0, 0.9696969696969697, 0.9411764705882353, 0.9142857142857143, 0.8888888888888888, 0.8648648648648649, 0.8421052631578947, 0.8205128205128205, 0.8, 0.7804878048780488, 0.7619047619047619,
    0.7441860465116279, 0.7272727272727273, 0.7111111111111111, 0.6956521739130435, 0.6808510638297872, 0.6666666666666666, 0.6530612244897959, 0.64, 0.6274509803921569, 0.6153846153846154,
    0.6037735849056604, 0.5925925925925926, 0.5818181818181818, 0.5714285714285714, 0.5614035087719298, 0.5517241379310345, 0.5423728813559322, 0.5333333333333333, 0.5245901639344263, 0.5161290322580645,
    0.5079365079365079};
inline constexpr ops::List<f64> INVERSE_OF_CENTRE = {INVERSE_OF_CENTRE_values_, 32};

// 2^(i/32). (computed)
inline constexpr f64 EXP2_OF_STEP_values_[] = {1.0, 1.0218971486541166, 1.0442737824274138, 1.0671404006768237, 1.0905077326652577, 1.1143867425958924, 1.1387886347566916, 1.1637248587775775, 1.189207115002721, 1.215247359980469,
    1.241857812073484, 1.2690509571917332, 1.2968395546510096, 1.3252366431597413, 1.3542555469368927, 1.383909881963832, 1.4142135623730951, 1.4451808069770467, 1.4768261459394993, 1.5091644275934228,
    1.5422108254079407, 1.5759808451078865, 1.6104903319492543, 1.645755478153965, 1.681792830507429, 1.718619298122478, 1.7562521603732995, 1.7947090750031072, 1.8340080864093424, 1.8741676341103,
    1.9152065613971474, 1.9571441241754002};
inline constexpr ops::List<f64> EXP2_OF_STEP = {EXP2_OF_STEP_values_, 32};

// Absolute oil pressure. (psi, published)
inline constexpr f32 OIL_PRESSURE_BY_N2_columns_[] = {0.0f, 20.2f, 30.7f, 38.2f, 58.9f};
inline constexpr ops::Guide OIL_PRESSURE_BY_N2_columns_guide_ = {0.50933784f, 8.388609e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,3,3,3,4,4,4,4,4,4,4,4,4,4,4}};
inline constexpr f32 OIL_PRESSURE_BY_N2_values_[] = {0.0f, 15.7f, 20.7f, 27.7f, 39.7f};
inline constexpr ops::Guide OIL_PRESSURE_BY_N2_values_guide_ = {0.7556675f, 8.388609e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,3,3,3,3,3,4,4,4,4,4,4,4,4,4}};
inline constexpr Curve OIL_PRESSURE_BY_N2 = {{OIL_PRESSURE_BY_N2_columns_, 5, &OIL_PRESSURE_BY_N2_columns_guide_}, {OIL_PRESSURE_BY_N2_values_, 5, &OIL_PRESSURE_BY_N2_values_guide_}};

// The base temperature that running oil settles at on a standard day. (°C, estimated)
inline constexpr f32 OIL_BASE_BY_N2_columns_[] = {25.0f, 60.0f, 90.0f, 105.0f};
inline constexpr ops::Guide OIL_BASE_BY_N2_columns_guide_ = {0.375f, 8.3885995e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,2,2,2,3,3,3,3,3,3}};
inline constexpr f32 OIL_BASE_BY_N2_values_[] = {15.0f, 55.0f, 90.0f, 105.0f};
inline constexpr ops::Guide OIL_BASE_BY_N2_values_guide_ = {0.33333334f, 8.388604e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,3,3}};
inline constexpr Curve OIL_BASE_BY_N2 = {{OIL_BASE_BY_N2_columns_, 4, &OIL_BASE_BY_N2_columns_guide_}, {OIL_BASE_BY_N2_values_, 4, &OIL_BASE_BY_N2_values_guide_}};

// The pressure of cold oil over that of warm oil. (estimated)
inline constexpr f32 COLD_OIL_PRESSURE_columns_[] = {-40.0f, 0.0f, 40.0f};
inline constexpr ops::Guide COLD_OIL_PRESSURE_columns_guide_ = {0.375f, 8.388624e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2}};
inline constexpr f32 COLD_OIL_PRESSURE_values_[] = {2.5f, 1.4f, 1.0f};
inline constexpr ops::Guide COLD_OIL_PRESSURE_values_guide_ = {20.0f, 8.388589e+06f, {1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2}};
inline constexpr Curve COLD_OIL_PRESSURE = {{COLD_OIL_PRESSURE_columns_, 3, &COLD_OIL_PRESSURE_columns_guide_}, {COLD_OIL_PRESSURE_values_, 3, &COLD_OIL_PRESSURE_values_guide_}};

// What bleed costs over its cost at high power. (estimated)
inline constexpr f32 BLEED_WEIGHT_columns_[] = {20.0f, 30.0f, 60.0f, 85.0f};
inline constexpr ops::Guide BLEED_WEIGHT_columns_guide_ = {0.46153846f, 8.3886e+06f, {1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,3,3,3,3,3,3,3,3}};
inline constexpr f32 BLEED_WEIGHT_values_[] = {3.0f, 2.0f, 1.25f, 1.0f};
inline constexpr ops::Guide BLEED_WEIGHT_values_guide_ = {15.0f, 8.388594e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3}};
inline constexpr Curve BLEED_WEIGHT = {{BLEED_WEIGHT_columns_, 4, &BLEED_WEIGHT_columns_guide_}, {BLEED_WEIGHT_values_, 4, &BLEED_WEIGHT_values_guide_}};

// The Mach numbers of the two garbled rows, and of the real row after them. (published)
inline constexpr f32 GARBLED_ROW_MACH_values_[] = {0.0f, 0.1f, 0.2f};
inline constexpr ops::Guide GARBLED_ROW_MACH_values_guide_ = {150.0f, 8.388609e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2}};
inline constexpr Row GARBLED_ROW_MACH = {GARBLED_ROW_MACH_values_, 3, &GARBLED_ROW_MACH_values_guide_};

// The physical N1 at which each exponent of THETA_EXPONENT holds. (%, published)
inline constexpr f32 THETA_EXPONENT_N1_values_[] = {30.0f, 90.0f, 95.0f, 98.0f, 100.0f, 101.0f};
inline constexpr ops::Guide THETA_EXPONENT_N1_values_guide_ = {0.4225352f, 8.3885965e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,2,3,4}};
inline constexpr Row THETA_EXPONENT_N1 = {THETA_EXPONENT_N1_values_, 6, &THETA_EXPONENT_N1_values_guide_};

// The power of the temperature ratio that corrects N1. (published)
inline constexpr f64 THETA_EXPONENT_values_[] = {0.5, 0.485, 0.475, 0.45, 0.42, 0.4175};
inline constexpr ops::List<f64> THETA_EXPONENT = {THETA_EXPONENT_values_, 6};

// What take-off N1 gains with the pack off. (%, published)
inline constexpr f32 TAKEOFF_PACKS_OFF_N1_columns_[] = {0.0f, 10000.0f};
inline constexpr ops::Guide TAKEOFF_PACKS_OFF_N1_columns_guide_ = {0.003f, 8.388609e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}};
inline constexpr f32 TAKEOFF_PACKS_OFF_N1_values_[] = {0.7f, 1.0f};
inline constexpr ops::Guide TAKEOFF_PACKS_OFF_N1_values_guide_ = {99.99999f, 8.388539e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}};
inline constexpr Curve TAKEOFF_PACKS_OFF_N1 = {{TAKEOFF_PACKS_OFF_N1_columns_, 2, &TAKEOFF_PACKS_OFF_N1_columns_guide_}, {TAKEOFF_PACKS_OFF_N1_values_, 2, &TAKEOFF_PACKS_OFF_N1_values_guide_}};

// What the other limits gain with the pack off. (%, estimated)
inline constexpr f32 FLIGHT_PACKS_OFF_N1_columns_[] = {0.0f, 10000.0f};
inline constexpr ops::Guide FLIGHT_PACKS_OFF_N1_columns_guide_ = {0.003f, 8.388609e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}};
inline constexpr f32 FLIGHT_PACKS_OFF_N1_values_[] = {0.8f, 0.9f};
inline constexpr ops::Guide FLIGHT_PACKS_OFF_N1_values_guide_ = {300.00012f, 8.388369e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}};
inline constexpr Curve FLIGHT_PACKS_OFF_N1 = {{FLIGHT_PACKS_OFF_N1_columns_, 2, &FLIGHT_PACKS_OFF_N1_columns_guide_}, {FLIGHT_PACKS_OFF_N1_values_, 2, &FLIGHT_PACKS_OFF_N1_values_guide_}};

// What engine anti-ice takes from climb N1. (%, published)
inline constexpr f32 ENGINE_ANTI_ICE_N1_columns_[] = {0.0f, 10000.0f};
inline constexpr ops::Guide ENGINE_ANTI_ICE_N1_columns_guide_ = {0.003f, 8.388609e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}};
inline constexpr f32 ENGINE_ANTI_ICE_N1_values_[] = {0.6f, 0.85f};
inline constexpr ops::Guide ENGINE_ANTI_ICE_N1_values_guide_ = {120.0f, 8.388537e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}};
inline constexpr Curve ENGINE_ANTI_ICE_N1 = {{ENGINE_ANTI_ICE_N1_columns_, 2, &ENGINE_ANTI_ICE_N1_columns_guide_}, {ENGINE_ANTI_ICE_N1_values_, 2, &ENGINE_ANTI_ICE_N1_values_guide_}};

// What wing anti-ice takes from climb N1. (%, published)
inline constexpr f32 WING_ANTI_ICE_N1_columns_[] = {0.0f, 20000.0f, 35000.0f};
inline constexpr ops::Guide WING_ANTI_ICE_N1_columns_guide_ = {0.00085714285f, 8.388609e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2}};
inline constexpr f32 WING_ANTI_ICE_N1_values_[] = {1.8f, 2.5f, 3.0f};
inline constexpr ops::Guide WING_ANTI_ICE_N1_values_guide_ = {24.999998f, 8.388564e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2}};
inline constexpr Curve WING_ANTI_ICE_N1 = {{WING_ANTI_ICE_N1_columns_, 3, &WING_ANTI_ICE_N1_columns_guide_}, {WING_ANTI_ICE_N1_values_, 3, &WING_ANTI_ICE_N1_values_guide_}};

// What CLB-1 takes from climb N1. CLB-2 takes twice as much. (%, estimated)
inline constexpr f32 CLIMB_DERATE_columns_[] = {10000.0f, 15000.0f};
inline constexpr ops::Guide CLIMB_DERATE_columns_guide_ = {0.006f, 8.388549e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}};
inline constexpr f32 CLIMB_DERATE_values_[] = {3.0f, 0.0f};
inline constexpr ops::Guide CLIMB_DERATE_values_guide_ = {10.0f, 8.388609e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}};
inline constexpr Curve CLIMB_DERATE = {{CLIMB_DERATE_columns_, 2, &CLIMB_DERATE_columns_guide_}, {CLIMB_DERATE_values_, 2, &CLIMB_DERATE_values_guide_}};

// What maximum continuous N1 adds to climb N1. (%, estimated)
inline constexpr f32 CONTINUOUS_ABOVE_CLIMB_columns_[] = {0.0f, 30000.0f};
inline constexpr ops::Guide CONTINUOUS_ABOVE_CLIMB_columns_guide_ = {0.001f, 8.388609e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}};
inline constexpr f32 CONTINUOUS_ABOVE_CLIMB_values_[] = {3.0f, 0.0f};
inline constexpr ops::Guide CONTINUOUS_ABOVE_CLIMB_values_guide_ = {10.0f, 8.388609e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}};
inline constexpr Curve CONTINUOUS_ABOVE_CLIMB = {{CONTINUOUS_ABOVE_CLIMB_columns_, 2, &CONTINUOUS_ABOVE_CLIMB_columns_guide_}, {CONTINUOUS_ABOVE_CLIMB_values_, 2, &CONTINUOUS_ABOVE_CLIMB_values_guide_}};

// What the cruise limit takes from climb N1. (%, estimated)
inline constexpr f32 CRUISE_BELOW_CLIMB_columns_[] = {0.0f, 30000.0f};
inline constexpr ops::Guide CRUISE_BELOW_CLIMB_columns_guide_ = {0.001f, 8.388609e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}};
inline constexpr f32 CRUISE_BELOW_CLIMB_values_[] = {3.0f, 2.0f};
inline constexpr ops::Guide CRUISE_BELOW_CLIMB_values_guide_ = {30.0f, 8.388549e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}};
inline constexpr Curve CRUISE_BELOW_CLIMB = {{CRUISE_BELOW_CLIMB_columns_, 2, &CRUISE_BELOW_CLIMB_columns_guide_}, {CRUISE_BELOW_CLIMB_values_, 2, &CRUISE_BELOW_CLIMB_values_guide_}};

// Take-off N1 at the 27K rating. (%, estimated)
inline constexpr f32 TAKEOFF_27K_N1_columns_[] = {-2000.0f, 0.0f, 6000.0f, 10000.0f};
inline constexpr ops::Guide TAKEOFF_27K_N1_columns_guide_ = {0.0025f, 8.388614e+06f, {1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,3,3,3,3,3,3,3}};
inline constexpr f32 TAKEOFF_27K_N1_rows0_[] = {0.0f, 15.0f};
inline constexpr ops::Guide TAKEOFF_27K_N1_rows0_guide_ = {2.0f, 8.388609e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}};
inline constexpr f32 TAKEOFF_27K_N1_cells0_[] = {
    99.68f, 102.21f, 103.06f, 103.39f,
    97.99f, 99.88f, 102.32f, 102.41f,
};
inline constexpr ops::Guide TAKEOFF_27K_N1_guides0_[] = {
    {8.086255f, 8.387803e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,3,3,3}},
    {6.7873216f, 8.387944e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3}},
};
inline constexpr Grid TAKEOFF_27K_N1_grids_[] = {
    {{TAKEOFF_27K_N1_columns_, 4, &TAKEOFF_27K_N1_columns_guide_}, {TAKEOFF_27K_N1_rows0_, 2, &TAKEOFF_27K_N1_rows0_guide_}, TAKEOFF_27K_N1_cells0_, TAKEOFF_27K_N1_guides0_},
};
inline constexpr Grid TAKEOFF_27K_N1 = TAKEOFF_27K_N1_grids_[0];

// Take-off N1 at the 20K rating. (%, estimated)
inline constexpr f32 TAKEOFF_20K_N1_columns_[] = {-2000.0f, 0.0f, 6000.0f, 10000.0f};
inline constexpr ops::Guide TAKEOFF_20K_N1_columns_guide_ = {0.0025f, 8.388614e+06f, {1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,3,3,3,3,3,3,3}};
inline constexpr f32 TAKEOFF_20K_N1_rows0_[] = {0.0f, 15.0f};
inline constexpr ops::Guide TAKEOFF_20K_N1_rows0_guide_ = {2.0f, 8.388609e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}};
inline constexpr f32 TAKEOFF_20K_N1_cells0_[] = {
    88.68f, 90.47f, 92.4f, 93.68f,
    85.89f, 87.78f, 90.27f, 90.3f,
};
inline constexpr ops::Guide TAKEOFF_20K_N1_guides0_[] = {
    {6.0f, 8.388077e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,2,2,2,3,3,3,3,3,3,3,3}},
    {6.8027153f, 8.3880245e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2}},
};
inline constexpr Grid TAKEOFF_20K_N1_grids_[] = {
    {{TAKEOFF_20K_N1_columns_, 4, &TAKEOFF_20K_N1_columns_guide_}, {TAKEOFF_20K_N1_rows0_, 2, &TAKEOFF_20K_N1_rows0_guide_}, TAKEOFF_20K_N1_cells0_, TAKEOFF_20K_N1_guides0_},
};
inline constexpr Grid TAKEOFF_20K_N1 = TAKEOFF_20K_N1_grids_[0];

// Take-off N1 at the 18K rating. (%, estimated)
inline constexpr f32 TAKEOFF_18K_N1_columns_[] = {-2000.0f, 0.0f, 6000.0f, 10000.0f};
inline constexpr ops::Guide TAKEOFF_18K_N1_columns_guide_ = {0.0025f, 8.388614e+06f, {1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,3,3,3,3,3,3,3}};
inline constexpr f32 TAKEOFF_18K_N1_rows0_[] = {0.0f, 15.0f};
inline constexpr ops::Guide TAKEOFF_18K_N1_rows0_guide_ = {2.0f, 8.388609e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}};
inline constexpr f32 TAKEOFF_18K_N1_cells0_[] = {
    84.94f, 86.73f, 88.66f, 89.94f,
    82.15f, 84.04f, 86.53f, 86.56f,
};
inline constexpr ops::Guide TAKEOFF_18K_N1_guides0_[] = {
    {6.0f, 8.3880995e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,2,2,2,3,3,3,3,3,3,3,3}},
    {6.802727f, 8.38805e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2}},
};
inline constexpr Grid TAKEOFF_18K_N1_grids_[] = {
    {{TAKEOFF_18K_N1_columns_, 4, &TAKEOFF_18K_N1_columns_guide_}, {TAKEOFF_18K_N1_rows0_, 2, &TAKEOFF_18K_N1_rows0_guide_}, TAKEOFF_18K_N1_cells0_, TAKEOFF_18K_N1_guides0_},
};
inline constexpr Grid TAKEOFF_18K_N1 = TAKEOFF_18K_N1_grids_[0];

// Take-off N1 at the 26K rating. (%, estimated)
inline constexpr f32 TAKEOFF_26K_N1_columns_[] = {-2000.0f, 0.0f, 6000.0f, 10000.0f};
inline constexpr ops::Guide TAKEOFF_26K_N1_columns_guide_ = {0.0025f, 8.388614e+06f, {1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,3,3,3,3,3,3,3}};
inline constexpr f32 TAKEOFF_26K_N1_rows0_[] = {0.0f, 15.0f};
inline constexpr ops::Guide TAKEOFF_26K_N1_rows0_guide_ = {2.0f, 8.388609e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}};
inline constexpr f32 TAKEOFF_26K_N1_cells0_[] = {
    97.81f, 100.34f, 101.19f, 101.52f,
    96.12f, 98.01f, 100.45f, 100.54f,
};
inline constexpr ops::Guide TAKEOFF_26K_N1_guides0_[] = {
    {8.086255f, 8.387818e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,3,3,3}},
    {6.787333f, 8.3879565e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3}},
};
inline constexpr Grid TAKEOFF_26K_N1_grids_[] = {
    {{TAKEOFF_26K_N1_columns_, 4, &TAKEOFF_26K_N1_columns_guide_}, {TAKEOFF_26K_N1_rows0_, 2, &TAKEOFF_26K_N1_rows0_guide_}, TAKEOFF_26K_N1_cells0_, TAKEOFF_26K_N1_guides0_},
};
inline constexpr Grid TAKEOFF_26K_N1 = TAKEOFF_26K_N1_grids_[0];

// Take-off N1 at the 24K rating. (%, estimated)
inline constexpr f32 TAKEOFF_24K_N1_columns_[] = {-2000.0f, 0.0f, 6000.0f, 10000.0f};
inline constexpr ops::Guide TAKEOFF_24K_N1_columns_guide_ = {0.0025f, 8.388614e+06f, {1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,3,3,3,3,3,3,3}};
inline constexpr f32 TAKEOFF_24K_N1_rows0_[] = {0.0f, 15.0f};
inline constexpr ops::Guide TAKEOFF_24K_N1_rows0_guide_ = {2.0f, 8.388609e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}};
inline constexpr f32 TAKEOFF_24K_N1_cells0_[] = {
    94.44f, 96.07f, 97.87f, 100.37f,
    91.75f, 93.47f, 95.46f, 96.26f,
};
inline constexpr ops::Guide TAKEOFF_24K_N1_guides0_[] = {
    {5.0590215f, 8.388131e+06f, {1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,2,3,3,3,3,3,3,3,3,3,3,3,3,3}},
    {6.6518817f, 8.3879985e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,3,3,3}},
};
inline constexpr Grid TAKEOFF_24K_N1_grids_[] = {
    {{TAKEOFF_24K_N1_columns_, 4, &TAKEOFF_24K_N1_columns_guide_}, {TAKEOFF_24K_N1_rows0_, 2, &TAKEOFF_24K_N1_rows0_guide_}, TAKEOFF_24K_N1_cells0_, TAKEOFF_24K_N1_guides0_},
};
inline constexpr Grid TAKEOFF_24K_N1 = TAKEOFF_24K_N1_grids_[0];

// Take-off N1 at the 22K rating. (%, estimated)
inline constexpr f32 TAKEOFF_22K_N1_columns_[] = {-2000.0f, 0.0f, 6000.0f, 10000.0f};
inline constexpr ops::Guide TAKEOFF_22K_N1_columns_guide_ = {0.0025f, 8.388614e+06f, {1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,3,3,3,3,3,3,3}};
inline constexpr f32 TAKEOFF_22K_N1_rows0_[] = {0.0f, 15.0f};
inline constexpr ops::Guide TAKEOFF_22K_N1_rows0_guide_ = {2.0f, 8.388609e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}};
inline constexpr f32 TAKEOFF_22K_N1_cells0_[] = {
    92.04f, 93.83f, 95.76f, 97.04f,
    89.25f, 91.14f, 93.63f, 93.66f,
};
inline constexpr ops::Guide TAKEOFF_22K_N1_guides0_[] = {
    {6.0f, 8.388057e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,3,3,3,3}},
    {6.8027153f, 8.388002e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2}},
};
inline constexpr Grid TAKEOFF_22K_N1_grids_[] = {
    {{TAKEOFF_22K_N1_columns_, 4, &TAKEOFF_22K_N1_columns_guide_}, {TAKEOFF_22K_N1_rows0_, 2, &TAKEOFF_22K_N1_rows0_guide_}, TAKEOFF_22K_N1_cells0_, TAKEOFF_22K_N1_guides0_},
};
inline constexpr Grid TAKEOFF_22K_N1 = TAKEOFF_22K_N1_grids_[0];

// The static temperature up to which take-off thrust is flat. (°C, estimated)
inline constexpr f32 TAKEOFF_CORNER_columns_[] = {-2000.0f, 10000.0f};
inline constexpr ops::Guide TAKEOFF_CORNER_columns_guide_ = {0.0025f, 8.388614e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}};
inline constexpr f32 TAKEOFF_CORNER_values_[] = {35.2f, 8.8f};
inline constexpr ops::Guide TAKEOFF_CORNER_values_guide_ = {1.1363636f, 8.388599e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}};
inline constexpr Curve TAKEOFF_CORNER = {{TAKEOFF_CORNER_columns_, 2, &TAKEOFF_CORNER_columns_guide_}, {TAKEOFF_CORNER_values_, 2, &TAKEOFF_CORNER_values_guide_}};

// The static temperature from which take-off thrust falls no further, and so the highest useful assumed
// one. (°C, estimated)
inline constexpr f32 TAKEOFF_HOTTEST_columns_[] = {0.0f, 10000.0f};
inline constexpr ops::Guide TAKEOFF_HOTTEST_columns_guide_ = {0.003f, 8.388609e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}};
inline constexpr f32 TAKEOFF_HOTTEST_values_[] = {71.0f, 56.1f};
inline constexpr ops::Guide TAKEOFF_HOTTEST_values_guide_ = {2.0134227f, 8.388496e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}};
inline constexpr Curve TAKEOFF_HOTTEST = {{TAKEOFF_HOTTEST_columns_, 2, &TAKEOFF_HOTTEST_columns_guide_}, {TAKEOFF_HOTTEST_values_, 2, &TAKEOFF_HOTTEST_values_guide_}};

// Go-around N1. (%, estimated)
inline constexpr f32 GO_AROUND_N1_columns_[] = {-2000.0f, 0.0f, 2000.0f, 10000.0f};
inline constexpr ops::Guide GO_AROUND_N1_columns_guide_ = {0.0025f, 8.388614e+06f, {1,1,1,1,1,1,1,2,2,2,2,2,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3}};
inline constexpr f32 GO_AROUND_N1_rows0_[] = {0.0f, 15.0f};
inline constexpr ops::Guide GO_AROUND_N1_rows0_guide_ = {2.0f, 8.388609e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}};
inline constexpr f32 GO_AROUND_N1_cells0_[] = {
    98.04f, 100.2f, 100.87f, 101.47f,
    96.13f, 97.66f, 98.93f, 100.93f,
};
inline constexpr ops::Guide GO_AROUND_N1_guides0_[] = {
    {8.746355f, 8.3877515e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,3,3,3,3,3}},
    {6.249996f, 8.388008e+06f, {1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,3,3,3,3,3,3,3,3,3,3,3,3,3}},
};
inline constexpr Grid GO_AROUND_N1_grids_[] = {
    {{GO_AROUND_N1_columns_, 4, &GO_AROUND_N1_columns_guide_}, {GO_AROUND_N1_rows0_, 2, &GO_AROUND_N1_rows0_guide_}, GO_AROUND_N1_cells0_, GO_AROUND_N1_guides0_},
};
inline constexpr Grid GO_AROUND_N1 = GO_AROUND_N1_grids_[0];

// The total temperature up to which go-around thrust is flat. (°C, estimated)
inline constexpr f32 GO_AROUND_CORNER_columns_[] = {-2000.0f, 10000.0f};
inline constexpr ops::Guide GO_AROUND_CORNER_columns_guide_ = {0.0025f, 8.388614e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}};
inline constexpr f32 GO_AROUND_CORNER_values_[] = {38.4f, 11.6f};
inline constexpr ops::Guide GO_AROUND_CORNER_values_guide_ = {1.1194029f, 8.388596e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}};
inline constexpr Curve GO_AROUND_CORNER = {{GO_AROUND_CORNER_columns_, 2, &GO_AROUND_CORNER_columns_guide_}, {GO_AROUND_CORNER_values_, 2, &GO_AROUND_CORNER_values_guide_}};

// The total temperature from which go-around thrust falls no further. (°C, estimated)
inline constexpr f32 GO_AROUND_HOTTEST_columns_[] = {-2000.0f, 10000.0f};
inline constexpr ops::Guide GO_AROUND_HOTTEST_columns_guide_ = {0.0025f, 8.388614e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}};
inline constexpr f32 GO_AROUND_HOTTEST_values_[] = {63.5f, 38.8f};
inline constexpr ops::Guide GO_AROUND_HOTTEST_values_guide_ = {1.2145748f, 8.388562e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}};
inline constexpr Curve GO_AROUND_HOTTEST = {{GO_AROUND_HOTTEST_columns_, 2, &GO_AROUND_HOTTEST_columns_guide_}, {GO_AROUND_HOTTEST_values_, 2, &GO_AROUND_HOTTEST_values_guide_}};

// Full climb N1. (%, estimated)
inline constexpr f32 CLIMB_N1_columns_[] = {0.0f, 20000.0f, 30000.0f, 36089.0f, 41000.0f};
inline constexpr ops::Guide CLIMB_N1_columns_guide_ = {0.0007317073f, 8.388609e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,3,3,3,3,4,4,4,4}};
inline constexpr f32 CLIMB_N1_rows0_[] = {0.0f, 15.0f};
inline constexpr ops::Guide CLIMB_N1_rows0_guide_ = {2.0f, 8.388609e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}};
inline constexpr f32 CLIMB_N1_cells0_[] = {
    93.44f, 99.73f, 100.62f, 101.56f, 101.33f,
    92.07f, 96.78f, 98.65f, 99.31f, 97.76f,
};
inline constexpr ops::Guide CLIMB_N1_guides0_[] = {
    {3.6945834f, 8.388264e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,3,3,3}},
    {4.1436477f, 8.3882275e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,3,3,3}},
};
inline constexpr Grid CLIMB_N1_grids_[] = {
    {{CLIMB_N1_columns_, 5, &CLIMB_N1_columns_guide_}, {CLIMB_N1_rows0_, 2, &CLIMB_N1_rows0_guide_}, CLIMB_N1_cells0_, CLIMB_N1_guides0_},
};
inline constexpr Grid CLIMB_N1 = CLIMB_N1_grids_[0];

// The total temperature up to which climb thrust is flat. (°C, estimated)
inline constexpr f32 CLIMB_CORNER_columns_[] = {0.0f, 36089.0f};
inline constexpr ops::Guide CLIMB_CORNER_columns_guide_ = {0.0008312782f, 8.388609e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}};
inline constexpr f32 CLIMB_CORNER_values_[] = {34.4f, -20.1f};
inline constexpr ops::Guide CLIMB_CORNER_values_guide_ = {0.5504587f, 8.38862e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}};
inline constexpr Curve CLIMB_CORNER = {{CLIMB_CORNER_columns_, 2, &CLIMB_CORNER_columns_guide_}, {CLIMB_CORNER_values_, 2, &CLIMB_CORNER_values_guide_}};

// The total temperature from which climb thrust falls no further. (°C, estimated)
inline constexpr f32 CLIMB_HOTTEST_columns_[] = {0.0f, 36089.0f};
inline constexpr ops::Guide CLIMB_HOTTEST_columns_guide_ = {0.0008312782f, 8.388609e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}};
inline constexpr f32 CLIMB_HOTTEST_values_[] = {84.7f, 38.6f};
inline constexpr ops::Guide CLIMB_HOTTEST_values_guide_ = {0.6507592f, 8.388584e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}};
inline constexpr Curve CLIMB_HOTTEST = {{CLIMB_HOTTEST_columns_, 2, &CLIMB_HOTTEST_columns_guide_}, {CLIMB_HOTTEST_values_, 2, &CLIMB_HOTTEST_values_guide_}};

// N2 after a shutdown from idle. (%, published)
inline constexpr f32 N2_RUN_DOWN_columns_[] = {0.0f, 6.0f, 7.0f, 10.0f, 15.0f, 19.0f, 24.0f, 31.0f, 43.0f, 62.0f, 70.0f, 103.0f};
inline constexpr ops::Guide N2_RUN_DOWN_columns_guide_ = {0.29126215f, 8.388609e+06f, {1,1,1,1,3,4,5,5,6,7,7,8,8,8,8,9,9,9,9,9,10,10,11,11,11,11,11,11,11,11,11,11}};
inline constexpr f32 N2_RUN_DOWN_values_[] = {59.8f, 40.7f, 37.5f, 32.1f, 25.9f, 22.3f, 18.6f, 14.8f, 10.4f, 4.2f, 1.7f, 0.0f};
inline constexpr ops::Guide N2_RUN_DOWN_values_guide_ = {0.50167227f, 8.388609e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,11,11,11,11,11,11,11,11,11,11}};
inline constexpr Curve N2_RUN_DOWN = {{N2_RUN_DOWN_columns_, 12, &N2_RUN_DOWN_columns_guide_}, {N2_RUN_DOWN_values_, 12, &N2_RUN_DOWN_values_guide_}};

// N1 after a shutdown from idle. (%, published)
inline constexpr f32 N1_RUN_DOWN_columns_[] = {0.0f, 6.0f, 7.0f, 10.0f, 15.0f, 19.0f, 24.0f, 31.0f, 43.0f, 62.0f, 70.0f, 106.0f};
inline constexpr ops::Guide N1_RUN_DOWN_columns_guide_ = {0.28301886f, 8.388609e+06f, {1,1,1,1,3,4,5,6,6,7,7,8,8,8,9,9,9,9,9,9,10,10,11,11,11,11,11,11,11,11,11,11}};
inline constexpr f32 N1_RUN_DOWN_values_[] = {19.2f, 12.1f, 11.0f, 9.0f, 7.0f, 5.9f, 4.9f, 4.0f, 3.0f, 2.0f, 1.7f, 0.0f};
inline constexpr ops::Guide N1_RUN_DOWN_values_guide_ = {1.5624999f, 8.388609e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,11,11,11,11,11,11,11,11,11,11,11}};
inline constexpr Curve N1_RUN_DOWN = {{N1_RUN_DOWN_columns_, 12, &N1_RUN_DOWN_columns_guide_}, {N1_RUN_DOWN_values_, 12, &N1_RUN_DOWN_values_guide_}};

// The share by which idle N1 is raised for thrust alone. (published)
inline constexpr f32 IDLE_THRUST_INCREMENT_columns_[] = {0.247144f, 0.310649f, 0.374827f, 0.448579f, 0.533304f, 0.629423f, 0.738808f, 1.0f};
inline constexpr ops::Guide IDLE_THRUST_INCREMENT_columns_guide_ = {39.848255f, 8.388599e+06f, {1,1,1,1,2,2,2,3,3,3,4,4,4,5,5,5,5,6,6,6,6,7,7,7,7,7,7,7,7,7,7,7}};
inline constexpr f32 IDLE_THRUST_INCREMENT_values_[] = {0.085f, 0.035f, 0.02f, 0.02f, 0.02f, 0.034f, 0.05f, 0.12f};
inline constexpr ops::Guide IDLE_THRUST_INCREMENT_values_guide_ = {300.00003f, 8.388603e+06f, {1,1,1,1,1,1,1,6,6,6,6,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7}};
inline constexpr Curve IDLE_THRUST_INCREMENT = {{IDLE_THRUST_INCREMENT_columns_, 8, &IDLE_THRUST_INCREMENT_columns_guide_}, {IDLE_THRUST_INCREMENT_values_, 8, &IDLE_THRUST_INCREMENT_values_guide_}};

// Thrust added on the ground. (N, published)
inline constexpr f32 TAXI_THRUST_columns_[] = {0.0f, 20.0f, 40.0f, 50.0f, 90.0f};
inline constexpr ops::Guide TAXI_THRUST_columns_guide_ = {0.33333334f, 8.388609e+06f, {1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,3,3,3,3,4,4,4,4,4,4,4,4,4,4,4,4,4}};
inline constexpr f32 TAXI_THRUST_values_[] = {0.0f, 1500.0f, 11800.0f, 11800.0f, 0.0f};
inline constexpr ops::Guide TAXI_THRUST_values_guide_ = {0.0025423728f, 8.388609e+06f, {1,1,1,1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2}};
inline constexpr Curve TAXI_THRUST = {{TAXI_THRUST_columns_, 5, &TAXI_THRUST_columns_guide_}, {TAXI_THRUST_values_, 5, &TAXI_THRUST_values_guide_}};

// Vibration in hundredths of a unit. (published)
inline constexpr f32 VIBRATION_BY_N1_columns_[] = {0.0f, 10.0f, 37.0f, 105.0f};
inline constexpr ops::Guide VIBRATION_BY_N1_columns_guide_ = {0.2857143f, 8.388609e+06f, {1,1,1,1,1,2,2,2,2,2,2,2,2,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3}};
inline constexpr f32 VIBRATION_BY_N1_values_[] = {0.0f, 181.0f, 121.0f, 147.0f};
inline constexpr ops::Guide VIBRATION_BY_N1_values_guide_ = {0.16574585f, 8.388609e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}};
inline constexpr Curve VIBRATION_BY_N1 = {{VIBRATION_BY_N1_columns_, 4, &VIBRATION_BY_N1_columns_guide_}, {VIBRATION_BY_N1_values_, 4, &VIBRATION_BY_N1_values_guide_}};

// The same with `real_vibration`. (estimated)
inline constexpr f32 REAL_VIBRATION_BY_N1_columns_[] = {0.0f, 20.0f, 60.0f, 100.0f};
inline constexpr ops::Guide REAL_VIBRATION_BY_N1_columns_guide_ = {0.3f, 8.388609e+06f, {1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,3,3,3,3,3,3,3,3,3}};
inline constexpr f32 REAL_VIBRATION_BY_N1_values_[] = {0.0f, 15.0f, 30.0f, 55.0f};
inline constexpr ops::Guide REAL_VIBRATION_BY_N1_values_guide_ = {0.54545456f, 8.388609e+06f, {1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,3,3,3,3,3,3,3,3,3,3,3,3,3,3}};
inline constexpr Curve REAL_VIBRATION_BY_N1 = {{REAL_VIBRATION_BY_N1_columns_, 4, &REAL_VIBRATION_BY_N1_columns_guide_}, {REAL_VIBRATION_BY_N1_values_, 4, &REAL_VIBRATION_BY_N1_values_guide_}};

// The fan's speed in the airflow. (%, published)
inline constexpr f32 WINDMILL_N1_columns_[] = {0.0f, 0.1f, 0.2f, 0.3f, 0.4f, 0.5f, 0.6f, 0.7f, 0.8f, 0.9f};
inline constexpr ops::Guide WINDMILL_N1_columns_guide_ = {33.333336f, 8.388609e+06f, {1,1,1,1,1,2,2,2,2,3,3,3,4,4,4,5,5,5,5,6,6,6,7,7,7,8,8,8,8,9,9,9}};
inline constexpr f32 WINDMILL_N1_rows0_[] = {0.0f, 15000.0f, 25000.0f, 35000.0f, 45000.0f};
inline constexpr ops::Guide WINDMILL_N1_rows0_guide_ = {0.00066666666f, 8.388609e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,3,3,3,3,3,3,4,4,4,4,4,4,4}};
inline constexpr f32 WINDMILL_N1_cells0_[] = {
    0.0f, 7.51f, 10.96f, 13.45f, 16.13f, 18.34f, 20.52f, 22.3f, 21.98f, 22.28f,
    0.0f, 7.13f, 10.41f, 12.77f, 15.32f, 17.43f, 19.5f, 21.19f, 23.13f, 23.45f,
    0.0f, 6.87f, 10.03f, 12.3f, 14.76f, 16.78f, 18.78f, 20.41f, 22.27f, 22.59f,
    0.0f, 6.6f, 9.63f, 11.81f, 14.17f, 16.11f, 18.03f, 19.59f, 21.39f, 21.69f,
    0.0f, 6.34f, 9.25f, 11.34f, 13.6f, 15.47f, 17.31f, 18.81f, 20.54f, 20.82f,
};
inline constexpr ops::Guide WINDMILL_N1_guides0_[] = {
    {1.3452915f, 8.388609e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,3,3,3,4,4,4,4,5,5,5,6,6,6,7,7}},
    {1.2793176f, 8.388609e+06f, {1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,3,3,3,4,4,4,4,5,5,6,6,6,7,7,8,8,8}},
    {1.3280213f, 8.388609e+06f, {1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,3,3,3,4,4,4,4,5,5,6,6,6,7,7,8,8,8}},
    {1.3831258f, 8.388609e+06f, {1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,3,3,3,4,4,4,4,5,5,6,6,6,7,7,8,8,8}},
    {1.4409223f, 8.388609e+06f, {1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,3,3,3,4,4,4,4,5,5,6,6,6,7,7,8,8,8}},
};
inline constexpr Grid WINDMILL_N1_grids_[] = {
    {{WINDMILL_N1_columns_, 10, &WINDMILL_N1_columns_guide_}, {WINDMILL_N1_rows0_, 5, &WINDMILL_N1_rows0_guide_}, WINDMILL_N1_cells0_, WINDMILL_N1_guides0_},
};
inline constexpr Grid WINDMILL_N1 = WINDMILL_N1_grids_[0];

// The core's speed in the airflow. (%, published)
inline constexpr f32 WINDMILL_N2_columns_[] = {0.0f, 0.1f, 0.2f, 0.3f, 0.4f, 0.5f, 0.6f, 0.7f, 0.8f, 0.9f};
inline constexpr ops::Guide WINDMILL_N2_columns_guide_ = {33.333336f, 8.388609e+06f, {1,1,1,1,1,2,2,2,2,3,3,3,4,4,4,5,5,5,5,6,6,6,7,7,7,8,8,8,8,9,9,9}};
inline constexpr f32 WINDMILL_N2_rows0_[] = {0.0f, 15000.0f, 25000.0f, 35000.0f, 45000.0f};
inline constexpr ops::Guide WINDMILL_N2_rows0_guide_ = {0.00066666666f, 8.388609e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,3,3,3,3,3,3,4,4,4,4,4,4,4}};
inline constexpr f32 WINDMILL_N2_cells0_[] = {
    0.0f, 0.0f, 3.64f, 6.95f, 10.27f, 12.08f, 15.24f, 17.23f, 19.83f, 20.12f,
    0.0f, 0.0f, 3.45f, 6.59f, 9.72f, 11.44f, 14.43f, 16.32f, 18.78f, 19.06f,
    0.0f, 0.0f, 3.32f, 6.33f, 9.34f, 10.99f, 13.87f, 15.68f, 18.04f, 18.31f,
    0.0f, 0.0f, 3.18f, 6.06f, 8.95f, 10.53f, 13.28f, 15.02f, 17.28f, 17.54f,
    0.0f, 0.0f, 3.05f, 5.82f, 8.58f, 15.47f, 17.31f, 18.81f, 20.54f, 20.82f,
};
inline constexpr ops::Guide WINDMILL_N2_guides0_[] = {
    {1.4910536f, 8.388609e+06f, {1,1,2,2,2,2,2,3,3,3,3,3,4,4,4,4,4,5,5,5,6,6,6,6,6,7,7,7,8,8,8,8}},
    {1.573977f, 8.388609e+06f, {1,1,2,2,2,2,2,3,3,3,3,3,4,4,4,4,4,5,5,5,6,6,6,6,6,7,7,7,8,8,8,8}},
    {1.638449f, 8.388609e+06f, {1,1,2,2,2,2,2,3,3,3,3,3,4,4,4,4,4,5,5,5,6,6,6,6,6,7,7,7,8,8,8,8}},
    {1.7103761f, 8.388609e+06f, {1,1,2,2,2,2,2,3,3,3,3,3,4,4,4,4,4,5,5,5,6,6,6,6,6,7,7,7,8,8,8,8}},
    {1.4409223f, 8.388609e+06f, {1,1,2,2,2,2,3,3,3,3,4,4,4,4,5,5,5,5,5,5,5,5,5,5,6,6,6,7,7,8,8,8}},
};
inline constexpr Grid WINDMILL_N2_grids_[] = {
    {{WINDMILL_N2_columns_, 10, &WINDMILL_N2_columns_guide_}, {WINDMILL_N2_rows0_, 5, &WINDMILL_N2_rows0_guide_}, WINDMILL_N2_cells0_, WINDMILL_N2_guides0_},
};
inline constexpr Grid WINDMILL_N2 = WINDMILL_N2_grids_[0];

// What a start that accelerates too slowly adds to EGT. (°C, estimated)
inline constexpr f32 SLOW_START_HEAT_columns_[] = {0.0f, 0.1f, 0.4f, 0.9f, 1.0f};
inline constexpr ops::Guide SLOW_START_HEAT_columns_guide_ = {30.0f, 8.388609e+06f, {1,1,1,1,1,2,2,2,2,2,2,2,2,2,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,4,4,4}};
inline constexpr f32 SLOW_START_HEAT_values_[] = {750.0f, 500.0f, 260.0f, 170.0f, 0.0f};
inline constexpr ops::Guide SLOW_START_HEAT_values_guide_ = {0.04f, 8.388609e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,4,4,4,4,4,4,4,4,4,4}};
inline constexpr Curve SLOW_START_HEAT = {{SLOW_START_HEAT_columns_, 5, &SLOW_START_HEAT_columns_guide_}, {SLOW_START_HEAT_values_, 5, &SLOW_START_HEAT_values_guide_}};

// Corrected EGT up to 25,000 ft. (K, estimated)
inline constexpr f32 EGT_LOW_columns_[] = {20.0f, 30.0f, 40.0f, 42.5f, 45.0f, 47.5f, 50.0f, 52.5f, 55.0f, 60.0f, 65.0f, 70.0f, 75.0f, 80.0f, 85.0f, 90.0f, 95.0f, 100.0f, 105.0f};
inline constexpr ops::Guide EGT_LOW_columns_guide_ = {0.3529412f, 8.388602e+06f, {1,1,1,1,1,1,2,2,2,3,4,5,6,7,9,9,10,10,11,11,12,13,13,14,14,15,15,16,16,17,18,18}};
inline constexpr f32 EGT_LOW_rows0_[] = {0.2f, 0.3f, 0.4f, 0.5f, 0.6f};
inline constexpr ops::Guide EGT_LOW_rows0_guide_ = {74.99999f, 8.388594e+06f, {1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,3,3,3,3,3,3,3,4,4,4,4,4,4,4,4}};
inline constexpr f32 EGT_LOW_cells0_[] = {
    680.6f, 689.55f, 708.43f, 714.64f, 721.43f, 728.84f, 736.86f, 745.53f, 754.85f, 775.61f, 799.42f, 826.62f, 857.65f, 892.98f, 933.19f, 978.92f, 1030.88f, 1089.85f, 1156.68f,
    669.87f, 677.84f, 696.03f, 702.11f, 708.8f, 716.12f, 724.08f, 732.69f, 741.99f, 762.75f, 786.63f, 813.98f, 845.22f, 880.86f, 921.45f, 967.63f, 1020.11f, 1079.68f, 1147.2f,
    659.15f, 666.12f, 683.63f, 689.58f, 696.17f, 703.4f, 711.29f, 719.86f, 729.12f, 749.88f, 773.83f, 801.33f, 832.8f, 868.74f, 909.7f, 956.34f, 1009.35f, 1069.52f, 1137.71f,
    648.42f, 654.41f, 671.23f, 677.06f, 683.54f, 690.68f, 698.5f, 707.02f, 716.26f, 737.01f, 761.04f, 788.69f, 820.38f, 856.62f, 897.96f, 945.04f, 998.58f, 1059.36f, 1128.22f,
    637.7f, 642.7f, 658.83f, 664.53f, 670.91f, 677.96f, 685.72f, 694.19f, 703.4f, 724.15f, 748.24f, 776.04f, 807.96f, 844.5f, 886.21f, 933.75f, 987.81f, 1049.19f, 1118.74f,
};
inline constexpr ops::Guide EGT_LOW_guides0_[] = {
    {0.06301461f, 8.388566e+06f, {1,1,2,2,5,7,8,9,10,11,11,12,12,13,13,14,14,14,15,15,15,16,16,16,17,17,17,17,18,18,18,18}},
    {0.0628496f, 8.388567e+06f, {1,1,1,2,4,6,8,9,10,11,11,12,12,13,13,14,14,14,15,15,15,16,16,16,17,17,17,17,18,18,18,18}},
    {0.062688075f, 8.3885675e+06f, {1,1,2,3,5,7,9,9,10,11,11,12,12,13,13,14,14,14,15,15,16,16,16,16,17,17,17,17,18,18,18,18}},
    {0.062526055f, 8.3885685e+06f, {1,1,2,3,5,7,9,9,10,11,11,12,12,13,13,14,14,14,15,15,15,16,16,16,17,17,17,17,18,18,18,18}},
    {0.06236488f, 8.388569e+06f, {1,1,2,4,6,8,9,10,10,11,12,12,13,13,13,14,14,15,15,15,16,16,16,16,17,17,17,18,18,18,18,18}},
};
inline constexpr Grid EGT_LOW_grids_[] = {
    {{EGT_LOW_columns_, 19, &EGT_LOW_columns_guide_}, {EGT_LOW_rows0_, 5, &EGT_LOW_rows0_guide_}, EGT_LOW_cells0_, EGT_LOW_guides0_},
};
inline constexpr Grid EGT_LOW = EGT_LOW_grids_[0];

// Corrected EGT from 20,000 ft. (K, estimated)
inline constexpr f32 EGT_HIGH_columns_[] = {40.0f, 42.5f, 45.0f, 47.5f, 50.0f, 52.5f, 55.0f, 57.5f, 60.0f, 62.5f, 65.0f, 67.5f, 70.0f, 72.5f, 75.0f, 77.5f, 80.0f, 82.5f, 85.0f, 87.5f, 90.0f, 95.0f, 100.0f, 105.0f, 110.0f};
inline constexpr ops::Guide EGT_HIGH_columns_guide_ = {0.42857143f, 8.388592e+06f, {1,1,1,2,3,4,5,6,6,7,8,9,10,11,12,13,14,15,16,17,18,19,19,20,21,21,22,22,23,23,24,24}};
inline constexpr f32 EGT_HIGH_rows0_[] = {0.6f, 0.7f, 0.8f, 0.9f};
inline constexpr ops::Guide EGT_HIGH_rows0_guide_ = {100.000015f, 8.388549e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,2,2,3,3,3,3,3,3,3,3,3,3}};
inline constexpr f32 EGT_HIGH_cells0_[] = {
    674.28f, 680.22f, 686.88f, 694.28f, 702.43f, 711.36f, 721.11f, 731.69f, 743.16f, 755.56f, 768.94f, 783.35f, 798.85f, 815.5f, 833.39f, 852.56f, 873.12f, 895.13f, 918.69f, 943.89f, 970.82f, 1030.32f,
    1098.06f, 1175.0f, 1262.17f,
    661.87f, 667.69f, 674.25f, 681.56f, 689.65f, 698.53f, 708.24f, 718.82f, 730.29f, 742.72f, 756.14f, 770.62f, 786.2f, 802.96f, 820.96f, 840.28f, 861.0f, 883.19f, 906.94f, 932.36f, 959.53f, 1019.55f,
    1087.9f, 1165.52f, 1253.44f,
    649.47f, 655.17f, 661.62f, 668.85f, 676.86f, 685.7f, 695.38f, 705.94f, 717.43f, 729.88f, 743.35f, 757.89f, 773.56f, 790.42f, 808.54f, 828.0f, 848.87f, 871.24f, 895.2f, 920.83f, 948.23f, 1008.79f,
    1077.73f, 1156.03f, 1244.71f,
    637.07f, 642.64f, 648.99f, 656.13f, 664.08f, 672.86f, 682.51f, 693.07f, 704.56f, 717.04f, 730.56f, 745.16f, 760.91f, 777.88f, 796.12f, 815.72f, 836.75f, 859.3f, 883.45f, 909.3f, 936.94f, 998.02f,
    1067.57f, 1146.54f, 1235.97f,
};
inline constexpr ops::Guide EGT_HIGH_guides0_[] = {
    {0.051029954f, 8.3885745e+06f, {1,1,2,5,7,9,10,12,13,14,15,16,17,18,19,19,20,21,21,21,22,22,22,22,23,23,23,24,24,24,24,24}},
    {0.050712515f, 8.3885755e+06f, {1,1,2,5,7,8,10,11,13,14,15,16,17,18,19,19,20,21,21,21,22,22,22,22,23,23,23,23,24,24,24,24}},
    {0.05039984f, 8.3885765e+06f, {1,1,1,4,6,8,10,11,13,14,15,16,17,18,18,19,20,21,21,21,22,22,22,22,23,23,23,23,24,24,24,24}},
    {0.050091837f, 8.388577e+06f, {1,1,2,5,7,9,10,12,13,14,15,16,17,18,19,19,20,21,21,21,22,22,22,23,23,23,23,24,24,24,24,24}},
};
inline constexpr Grid EGT_HIGH_grids_[] = {
    {{EGT_HIGH_columns_, 25, &EGT_HIGH_columns_guide_}, {EGT_HIGH_rows0_, 4, &EGT_HIGH_rows0_guide_}, EGT_HIGH_cells0_, EGT_HIGH_guides0_},
};
inline constexpr Grid EGT_HIGH = EGT_HIGH_grids_[0];

// Fuel flow on a standard day. (lb/h, estimated)
inline constexpr f32 FUEL_FLOW_columns_[] = {0.0f, 1.0f, 16.0f, 18.0f, 20.0f, 22.0f, 24.0f, 25.0f};
inline constexpr ops::Guide FUEL_FLOW_columns_guide_ = {1.2f, 8.388609e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,4,4,5,5,6,6,6,7}};
inline constexpr f32 FUEL_FLOW_rows0_[] = {0.0f, 0.1f, 0.2f, 0.3f, 0.4f, 0.5f, 0.6f};
inline constexpr ops::Guide FUEL_FLOW_rows0_guide_ = {49.999996f, 8.388609e+06f, {1,1,1,1,1,1,1,2,2,2,2,2,3,3,3,3,3,4,4,4,4,4,5,5,5,5,5,6,6,6,6,6}};
inline constexpr f32 FUEL_FLOW_cells0_[] = {
    199.4f, 742.3f, 5516.8f, 6134.0f, 6817.8f, 7599.2f, 8512.5f, 9030.2f,
    402.0f, 916.9f, 6251.7f, 6959.6f, 7742.3f, 8632.5f, 9666.7f, 10250.1f,
    570.7f, 1089.6f, 7005.3f, 7806.6f, 8690.8f, 9692.5f, 10850.4f, 11500.9f,
    720.5f, 1260.5f, 7777.5f, 8675.0f, 9663.4f, 10779.5f, 12063.7f, 12782.6f,
    858.9f, 1429.6f, 8568.3f, 9564.7f, 10660.1f, 11893.2f, 13306.5f, 14095.3f,
    990.0f, 1596.8f, 9377.8f, 10475.8f, 11681.0f, 13033.7f, 14578.9f, 15438.9f,
    1115.7f, 1762.2f, 10205.9f, 11408.3f, 12725.9f, 14201.1f, 15880.9f, 16813.3f,
};
inline constexpr ops::Guide FUEL_FLOW_guides0_[] = {
    {0.0033972007f, 8.388608e+06f, {1,1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,4,4,5,5,5,6,6,6,7,7}},
    {0.003046273f, 8.388608e+06f, {1,1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,4,4,4,5,5,6,6,6,7,7}},
    {0.002744689f, 8.3886075e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,4,4,5,5,5,6,6,6,7,7}},
    {0.0024871293f, 8.388607e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,4,4,5,5,5,6,6,6,7,7}},
    {0.0022664773f, 8.388607e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,4,4,5,5,5,6,6,6,7,7}},
    {0.0020762826f, 8.388607e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,4,4,5,5,5,6,6,6,7,7}},
    {0.0019111201f, 8.388607e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,4,4,5,5,5,6,6,6,7,7}},
};
inline constexpr f32 FUEL_FLOW_rows1_[] = {0.0f, 0.1f, 0.2f, 0.3f, 0.4f, 0.5f, 0.6f};
inline constexpr ops::Guide FUEL_FLOW_rows1_guide_ = {49.999996f, 8.388609e+06f, {1,1,1,1,1,1,1,2,2,2,2,2,3,3,3,3,3,4,4,4,4,4,5,5,5,5,5,6,6,6,6,6}};
inline constexpr f32 FUEL_FLOW_cells1_[] = {
    208.2f, 649.4f, 4513.4f, 5012.8f, 5566.6f, 6200.2f, 6941.6f, 7362.2f,
    373.9f, 792.2f, 5114.3f, 5687.9f, 6322.4f, 7045.0f, 7885.3f, 8359.7f,
    511.8f, 933.4f, 5730.5f, 6380.4f, 7098.0f, 7911.8f, 8853.1f, 9382.4f,
    634.3f, 1073.2f, 6361.9f, 7090.4f, 7893.2f, 8800.4f, 9845.2f, 10430.3f,
    747.4f, 1211.4f, 7008.5f, 7817.8f, 8708.2f, 9711.0f, 10861.3f, 11503.6f,
    854.6f, 1348.1f, 7670.3f, 8562.8f, 9542.8f, 10643.6f, 11901.7f, 12602.1f,
    957.4f, 1483.3f, 8347.4f, 9325.2f, 10397.1f, 11598.0f, 12966.2f, 13725.9f,
};
inline constexpr ops::Guide FUEL_FLOW_guides1_[] = {
    {0.0041934582f, 8.388608e+06f, {1,1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,4,4,5,5,5,6,6,6,7,7}},
    {0.003756668f, 8.3886075e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,4,4,5,5,5,6,6,6,7,7}},
    {0.0033819582f, 8.3886075e+06f, {1,1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,4,4,4,5,5,6,6,6,7,7}},
    {0.0030624745f, 8.388607e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,4,4,5,5,5,6,6,6,7,7}},
    {0.0027890892f, 8.388607e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,4,4,5,5,5,6,6,6,7,7}},
    {0.002553735f, 8.388607e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,4,4,5,5,5,6,6,6,7,7}},
    {0.002349532f, 8.388607e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,4,4,5,5,5,6,6,6,7,7}},
};
inline constexpr f32 FUEL_FLOW_rows2_[] = {0.2f, 0.3f, 0.4f, 0.5f, 0.6f, 0.7f};
inline constexpr ops::Guide FUEL_FLOW_rows2_guide_ = {60.0f, 8.388597e+06f, {1,1,1,1,1,1,1,1,2,2,2,2,2,2,3,3,3,3,3,3,4,4,4,4,4,4,5,5,5,5,5,5}};
inline constexpr f32 FUEL_FLOW_cells2_[] = {
    462.8f, 802.2f, 4654.2f, 5176.2f, 5753.1f, 6408.1f, 7166.6f, 7593.4f,
    562.2f, 915.6f, 5166.7f, 5752.5f, 6398.6f, 7129.4f, 7971.8f, 8444.0f,
    654.0f, 1027.8f, 5691.5f, 6342.9f, 7060.0f, 7868.5f, 8796.6f, 9315.1f,
    741.0f, 1138.8f, 6228.7f, 6947.6f, 7737.5f, 8625.4f, 9641.0f, 10206.8f,
    824.4f, 1248.5f, 6778.3f, 7566.4f, 8430.9f, 9400.1f, 10505.0f, 11118.9f,
    905.0f, 1357.1f, 7340.2f, 8199.4f, 9140.4f, 10192.6f, 11388.7f, 12051.6f,
};
inline constexpr ops::Guide FUEL_FLOW_guides2_[] = {
    {0.0042072195f, 8.388607e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,4,4,5,5,5,6,6,6,7,7}},
    {0.0038062374f, 8.388607e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,4,4,5,5,5,6,6,6,7,7}},
    {0.0034637635f, 8.3886065e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,4,4,4,5,5,5,6,6,6,7,7}},
    {0.0031693042f, 8.3886065e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,4,4,5,5,5,6,6,6,7,7}},
    {0.0029141775f, 8.3886065e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,4,4,5,5,5,6,6,6,7,7}},
    {0.0026914037f, 8.3886065e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,4,4,5,5,5,6,6,6,7,7}},
};
inline constexpr f32 FUEL_FLOW_rows3_[] = {0.2f, 0.3f, 0.4f, 0.5f, 0.6f, 0.7f};
inline constexpr ops::Guide FUEL_FLOW_rows3_guide_ = {60.0f, 8.388597e+06f, {1,1,1,1,1,1,1,1,2,2,2,2,2,2,3,3,3,3,3,3,4,4,4,4,4,4,5,5,5,5,5,5}};
inline constexpr f32 FUEL_FLOW_cells3_[] = {
    422.2f, 692.7f, 3751.3f, 4165.8f, 4624.6f, 5146.3f, 5751.3f, 6092.1f,
    502.3f, 784.0f, 4164.0f, 4629.9f, 5144.4f, 5727.1f, 6399.8f, 6777.1f,
    576.2f, 874.4f, 4586.6f, 5105.4f, 5677.1f, 6322.4f, 7064.0f, 7478.7f,
    646.3f, 963.7f, 5019.3f, 5592.3f, 6222.7f, 6931.9f, 7744.0f, 8196.7f,
    713.5f, 1052.1f, 5461.8f, 6090.7f, 6781.1f, 7555.8f, 8439.9f, 8931.3f,
    778.4f, 1139.5f, 5914.4f, 6600.5f, 7352.5f, 8194.1f, 9151.5f, 9682.4f,
};
inline constexpr ops::Guide FUEL_FLOW_guides3_[] = {
    {0.0052910987f, 8.388607e+06f, {1,1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,4,4,5,5,5,6,6,6,7,7}},
    {0.0047810287f, 8.3886065e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,4,4,5,5,5,6,6,6,7,7}},
    {0.0043462515f, 8.3886065e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,4,4,5,5,5,6,6,6,7,7}},
    {0.003973299f, 8.3886065e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,4,4,5,5,5,6,6,6,7,7}},
    {0.0036506122f, 8.3886065e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,4,4,5,5,5,6,6,6,7,7}},
    {0.0033692722f, 8.3886065e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,4,4,5,5,5,6,6,6,7,7}},
};
inline constexpr f32 FUEL_FLOW_rows4_[] = {0.4f, 0.5f, 0.6f, 0.7f, 0.8f};
inline constexpr ops::Guide FUEL_FLOW_rows4_guide_ = {75.0f, 8.388579e+06f, {1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,3,3,3,3,3,3,3,3,4,4,4,4,4,4,4}};
inline constexpr f32 FUEL_FLOW_cells4_[] = {
    512.0f, 747.0f, 3665.8f, 4074.0f, 4524.5f, 5033.7f, 5619.8f, 5947.9f,
    567.9f, 818.4f, 4011.3f, 4462.9f, 4960.2f, 5520.4f, 6162.9f, 6521.3f,
    621.6f, 888.9f, 4364.7f, 4860.8f, 5406.1f, 6018.7f, 6718.5f, 7107.9f,
    673.4f, 958.7f, 4726.1f, 5267.9f, 5862.3f, 6528.3f, 7286.8f, 7707.7f,
    723.6f, 1027.7f, 5095.4f, 5684.1f, 6328.8f, 7049.4f, 7867.6f, 8320.7f,
};
inline constexpr ops::Guide FUEL_FLOW_guides4_[] = {
    {0.0055188653f, 8.388606e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,4,4,4,5,5,5,6,6,6,7,7}},
    {0.0050391373f, 8.388606e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,4,4,4,5,5,5,6,6,6,7,7}},
    {0.0046251332f, 8.388606e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,4,4,4,5,5,5,6,6,6,7,7}},
    {0.0042648166f, 8.388606e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,4,4,4,5,5,5,6,6,6,7,7}},
    {0.0039488752f, 8.388606e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,4,4,4,5,5,5,6,6,6,7,7}},
};
inline constexpr f32 FUEL_FLOW_rows5_[] = {0.4f, 0.5f, 0.6f, 0.7f, 0.8f};
inline constexpr ops::Guide FUEL_FLOW_rows5_guide_ = {75.0f, 8.388579e+06f, {1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,3,3,3,3,3,3,3,3,4,4,4,4,4,4,4}};
inline constexpr f32 FUEL_FLOW_cells5_[] = {
    459.3f, 642.1f, 2904.0f, 3220.7f, 3570.8f, 3967.3f, 4424.8f, 4681.2f,
    503.5f, 698.5f, 3177.4f, 3528.3f, 3915.5f, 4352.5f, 4854.4f, 5134.9f,
    546.0f, 754.4f, 3457.0f, 3843.2f, 4268.3f, 4746.7f, 5294.1f, 5599.1f,
    587.0f, 809.6f, 3743.0f, 4165.3f, 4629.3f, 5150.0f, 5743.7f, 6073.7f,
    626.7f, 864.2f, 4035.2f, 4494.6f, 4998.5f, 5562.3f, 6203.4f, 6558.7f,
};
inline constexpr ops::Guide FUEL_FLOW_guides5_[] = {
    {0.007105805f, 8.3886055e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,4,4,4,5,5,5,6,6,6,7,7}},
    {0.006477523f, 8.3886055e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,4,4,4,5,5,5,6,6,6,7,7}},
    {0.0059369495f, 8.388606e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,4,4,5,5,5,6,6,6,7,7}},
    {0.0054677674f, 8.388606e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,4,4,5,5,5,6,6,6,7,7}},
    {0.0050573163f, 8.388606e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,4,4,5,5,5,6,6,6,7,7}},
};
inline constexpr f32 FUEL_FLOW_rows6_[] = {0.5f, 0.6f, 0.7f, 0.8f};
inline constexpr ops::Guide FUEL_FLOW_rows6_guide_ = {99.99999f, 8.388559e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,2,2,3,3,3,3,3,3,3,3,3,3}};
inline constexpr f32 FUEL_FLOW_cells6_[] = {
    460.7f, 618.5f, 2618.9f, 2902.4f, 3215.8f, 3570.1f, 3978.0f, 4206.2f,
    495.6f, 664.5f, 2849.1f, 3161.7f, 3506.3f, 3894.7f, 4340.0f, 4588.4f,
    529.4f, 710.0f, 3084.5f, 3426.9f, 3803.5f, 4226.7f, 4710.2f, 4979.1f,
    562.1f, 754.9f, 3325.1f, 3698.0f, 4107.4f, 4566.2f, 5088.6f, 5378.5f,
};
inline constexpr ops::Guide FUEL_FLOW_guides6_[] = {
    {0.008009611f, 8.3886055e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,4,4,5,5,5,6,6,6,7,7}},
    {0.0073299455f, 8.3886055e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,4,4,5,5,5,6,6,6,7,7}},
    {0.006742027f, 8.3886055e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,4,4,5,5,5,6,6,6,7,7}},
    {0.0062287184f, 8.3886055e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,4,4,5,5,5,6,6,6,7,7}},
};
inline constexpr f32 FUEL_FLOW_rows7_[] = {0.5f, 0.6f, 0.7f, 0.8f, 0.9f};
inline constexpr ops::Guide FUEL_FLOW_rows7_guide_ = {75.00001f, 8.3885715e+06f, {1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,3,3,3,3,3,3,3,3,4,4,4,4,4,4,4}};
inline constexpr f32 FUEL_FLOW_cells7_[] = {
    441.8f, 583.3f, 2371.9f, 2625.6f, 2906.3f, 3224.1f, 3590.4f, 3795.5f,
    473.5f, 624.9f, 2580.3f, 2860.2f, 3169.2f, 3517.9f, 3918.0f, 4141.3f,
    504.0f, 666.0f, 2793.3f, 3100.3f, 3438.2f, 3818.4f, 4253.0f, 4495.0f,
    533.6f, 706.7f, 3011.1f, 3345.7f, 3713.3f, 4125.6f, 4595.5f, 4856.4f,
    562.4f, 746.9f, 3233.6f, 3596.4f, 3994.4f, 4439.6f, 4945.5f, 5225.7f,
};
inline constexpr ops::Guide FUEL_FLOW_guides7_[] = {
    {0.008945344f, 8.388605e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,4,4,4,5,5,5,6,6,6,7,7}},
    {0.00817929f, 8.388605e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,4,4,4,5,5,5,6,6,6,7,7}},
    {0.007516913f, 8.388605e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,4,4,4,5,5,5,6,6,6,7,7}},
    {0.0069399467f, 8.3886055e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,4,4,5,5,5,6,6,6,7,7}},
    {0.006433212f, 8.3886055e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,4,4,5,5,5,6,6,6,7,7}},
};
inline constexpr f32 FUEL_FLOW_rows8_[] = {0.5f, 0.6f, 0.7f, 0.8f, 0.9f};
inline constexpr ops::Guide FUEL_FLOW_rows8_guide_ = {75.00001f, 8.3885715e+06f, {1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,3,3,3,3,3,3,3,3,4,4,4,4,4,4,4}};
inline constexpr f32 FUEL_FLOW_cells8_[] = {
    424.6f, 550.8f, 2144.6f, 2370.8f, 2621.5f, 2905.6f, 3233.6f, 3417.4f,
    453.1f, 588.4f, 2332.8f, 2582.8f, 2859.0f, 3171.1f, 3529.6f, 3729.9f,
    480.7f, 625.6f, 2525.4f, 2799.7f, 3102.1f, 3442.6f, 3832.3f, 4049.4f,
    507.5f, 662.4f, 2722.1f, 3021.4f, 3350.6f, 3720.2f, 4141.8f, 4376.0f,
    533.4f, 698.7f, 2923.1f, 3248.0f, 3604.6f, 4003.9f, 4457.9f, 4709.6f,
};
inline constexpr ops::Guide FUEL_FLOW_guides8_[] = {
    {0.010024059f, 8.3886045e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,4,4,4,5,5,5,6,6,6,7,7}},
    {0.009155274f, 8.388605e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,4,4,5,5,5,6,6,6,7,7}},
    {0.008406423f, 8.388605e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,4,4,5,5,5,6,6,6,7,7}},
    {0.007754944f, 8.388605e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,4,4,4,5,5,5,6,6,6,7,7}},
    {0.007183564f, 8.388605e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,4,4,4,5,5,5,6,6,6,7,7}},
};
inline constexpr f32 FUEL_FLOW_rows9_[] = {0.5f, 0.6f, 0.7f, 0.8f, 0.9f};
inline constexpr ops::Guide FUEL_FLOW_rows9_guide_ = {75.00001f, 8.3885715e+06f, {1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,3,3,3,3,3,3,3,3,4,4,4,4,4,4,4}};
inline constexpr f32 FUEL_FLOW_cells9_[] = {
    408.7f, 521.1f, 1935.7f, 2136.7f, 2359.7f, 2613.0f, 2905.7f, 3070.0f,
    434.5f, 555.0f, 2105.5f, 2327.9f, 2574.0f, 2852.4f, 3172.7f, 3351.8f,
    459.4f, 588.5f, 2279.1f, 2523.5f, 2793.2f, 3097.2f, 3445.7f, 3640.0f,
    483.5f, 621.7f, 2456.6f, 2723.5f, 3017.3f, 3347.6f, 3724.8f, 3934.5f,
    506.9f, 654.5f, 2637.8f, 2927.8f, 3246.4f, 3603.4f, 4009.9f, 4235.3f,
};
inline constexpr ops::Guide FUEL_FLOW_guides9_[] = {
    {0.0112726865f, 8.3886045e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,4,4,5,5,5,6,6,6,7,7}},
    {0.010283481f, 8.3886045e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,4,4,4,5,5,5,6,6,6,7,7}},
    {0.009432183f, 8.3886045e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,4,4,4,5,5,5,6,6,6,7,7}},
    {0.008693133f, 8.388605e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,4,4,5,5,5,6,6,6,7,7}},
    {0.008046347f, 8.388605e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,4,4,5,5,5,6,6,6,7,7}},
};
inline constexpr f32 FUEL_FLOW_rows10_[] = {0.5f, 0.6f, 0.7f, 0.8f, 0.9f};
inline constexpr ops::Guide FUEL_FLOW_rows10_guide_ = {75.00001f, 8.3885715e+06f, {1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,3,3,3,3,3,3,3,3,4,4,4,4,4,4,4}};
inline constexpr f32 FUEL_FLOW_cells10_[] = {
    395.0f, 495.1f, 1751.6f, 1930.4f, 2129.0f, 2355.0f, 2616.7f, 2763.7f,
    418.4f, 525.8f, 1905.2f, 2103.3f, 2322.7f, 2571.4f, 2858.0f, 3018.5f,
    440.9f, 556.1f, 2062.1f, 2280.1f, 2520.9f, 2792.8f, 3104.8f, 3279.0f,
    462.7f, 586.1f, 2222.5f, 2460.9f, 2723.5f, 3019.1f, 3357.2f, 3545.3f,
    483.8f, 615.7f, 2386.4f, 2645.6f, 2930.6f, 3250.5f, 3614.9f, 3817.3f,
};
inline constexpr ops::Guide FUEL_FLOW_guides10_[] = {
    {0.012665175f, 8.388604e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,4,4,4,5,5,5,6,6,6,7,7}},
    {0.011538018f, 8.388604e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,4,4,4,5,5,5,6,6,6,7,7}},
    {0.010570452f, 8.3886045e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,4,4,5,5,5,6,6,6,7,7}},
    {0.009732044f, 8.3886045e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,4,4,4,5,5,5,6,6,6,7,7}},
    {0.00899955f, 8.3886045e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,4,4,4,5,5,5,6,6,6,7,7}},
};
inline constexpr f32 FUEL_FLOW_rows11_[] = {0.5f, 0.6f, 0.7f, 0.8f, 0.9f};
inline constexpr ops::Guide FUEL_FLOW_rows11_guide_ = {75.00001f, 8.3885715e+06f, {1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,3,3,3,3,3,3,3,3,4,4,4,4,4,4,4}};
inline constexpr f32 FUEL_FLOW_cells11_[] = {
    383.5f, 473.0f, 1592.6f, 1752.1f, 1929.6f, 2132.0f, 2366.8f, 2498.9f,
    404.7f, 500.8f, 1732.1f, 1909.1f, 2105.6f, 2328.6f, 2586.0f, 2730.4f,
    425.1f, 528.4f, 1874.7f, 2069.7f, 2285.6f, 2529.7f, 2810.3f, 2967.0f,
    444.9f, 555.6f, 2020.4f, 2234.0f, 2469.7f, 2735.3f, 3039.4f, 3208.9f,
    464.1f, 582.5f, 2169.2f, 2401.8f, 2657.8f, 2945.4f, 3273.6f, 3455.9f,
};
inline constexpr ops::Guide FUEL_FLOW_guides11_[] = {
    {0.014181715f, 8.3886035e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,4,4,4,5,5,5,6,6,6,7,7}},
    {0.012899342f, 8.388604e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,4,4,5,5,5,6,6,6,7,7}},
    {0.011802196f, 8.388604e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,4,4,4,5,5,5,6,6,6,7,7}},
    {0.010853835f, 8.388604e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,4,4,4,5,5,5,6,6,6,7,7}},
    {0.010027409f, 8.3886045e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,4,4,5,5,5,6,6,6,7,7}},
};
inline constexpr f32 FUEL_FLOW_rows12_[] = {0.5f, 0.6f, 0.7f, 0.8f, 0.9f};
inline constexpr ops::Guide FUEL_FLOW_rows12_guide_ = {75.00001f, 8.3885715e+06f, {1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,3,3,3,3,3,3,3,3,4,4,4,4,4,4,4}};
inline constexpr f32 FUEL_FLOW_cells12_[] = {
    373.0f, 452.8f, 1448.2f, 1590.2f, 1748.5f, 1929.5f, 2139.9f, 2258.4f,
    392.2f, 478.1f, 1574.9f, 1732.8f, 1908.4f, 2108.0f, 2339.0f, 2468.6f,
    410.8f, 503.2f, 1704.4f, 1878.7f, 2071.9f, 2290.7f, 2542.7f, 2683.6f,
    428.8f, 527.9f, 1836.7f, 2027.9f, 2239.1f, 2477.5f, 2750.8f, 2903.3f,
    446.3f, 552.3f, 1972.0f, 2180.3f, 2410.0f, 2668.3f, 2963.6f, 3127.7f,
};
inline constexpr ops::Guide FUEL_FLOW_guides12_[] = {
    {0.015911743f, 8.388603e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,4,4,4,5,5,5,6,6,6,7,7}},
    {0.014448082f, 8.3886035e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,4,4,5,5,5,6,6,6,7,7}},
    {0.013199577f, 8.3886035e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,4,4,4,5,5,5,6,6,6,7,7}},
    {0.012123661f, 8.388604e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,4,4,5,5,5,6,6,6,7,7}},
    {0.011188186f, 8.388604e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,4,4,4,5,5,5,6,6,6,7,7}},
};
inline constexpr f32 FUEL_FLOW_blocks_[] = {0.0f, 5000.0f, 10000.0f, 15000.0f, 20000.0f, 25000.0f, 29000.0f, 31000.0f, 33000.0f, 35000.0f, 37000.0f, 39000.0f, 41000.0f};
inline constexpr ops::Guide FUEL_FLOW_blocks_guide_ = {0.0007317073f, 8.388609e+06f, {1,1,1,1,1,1,2,2,2,3,3,3,3,4,4,4,4,5,5,5,6,6,6,7,7,8,9,9,10,11,11,12}};
inline constexpr Grid FUEL_FLOW_grids_[] = {
    {{FUEL_FLOW_columns_, 8, &FUEL_FLOW_columns_guide_}, {FUEL_FLOW_rows0_, 7, &FUEL_FLOW_rows0_guide_}, FUEL_FLOW_cells0_, FUEL_FLOW_guides0_},
    {{FUEL_FLOW_columns_, 8, &FUEL_FLOW_columns_guide_}, {FUEL_FLOW_rows1_, 7, &FUEL_FLOW_rows1_guide_}, FUEL_FLOW_cells1_, FUEL_FLOW_guides1_},
    {{FUEL_FLOW_columns_, 8, &FUEL_FLOW_columns_guide_}, {FUEL_FLOW_rows2_, 6, &FUEL_FLOW_rows2_guide_}, FUEL_FLOW_cells2_, FUEL_FLOW_guides2_},
    {{FUEL_FLOW_columns_, 8, &FUEL_FLOW_columns_guide_}, {FUEL_FLOW_rows3_, 6, &FUEL_FLOW_rows3_guide_}, FUEL_FLOW_cells3_, FUEL_FLOW_guides3_},
    {{FUEL_FLOW_columns_, 8, &FUEL_FLOW_columns_guide_}, {FUEL_FLOW_rows4_, 5, &FUEL_FLOW_rows4_guide_}, FUEL_FLOW_cells4_, FUEL_FLOW_guides4_},
    {{FUEL_FLOW_columns_, 8, &FUEL_FLOW_columns_guide_}, {FUEL_FLOW_rows5_, 5, &FUEL_FLOW_rows5_guide_}, FUEL_FLOW_cells5_, FUEL_FLOW_guides5_},
    {{FUEL_FLOW_columns_, 8, &FUEL_FLOW_columns_guide_}, {FUEL_FLOW_rows6_, 4, &FUEL_FLOW_rows6_guide_}, FUEL_FLOW_cells6_, FUEL_FLOW_guides6_},
    {{FUEL_FLOW_columns_, 8, &FUEL_FLOW_columns_guide_}, {FUEL_FLOW_rows7_, 5, &FUEL_FLOW_rows7_guide_}, FUEL_FLOW_cells7_, FUEL_FLOW_guides7_},
    {{FUEL_FLOW_columns_, 8, &FUEL_FLOW_columns_guide_}, {FUEL_FLOW_rows8_, 5, &FUEL_FLOW_rows8_guide_}, FUEL_FLOW_cells8_, FUEL_FLOW_guides8_},
    {{FUEL_FLOW_columns_, 8, &FUEL_FLOW_columns_guide_}, {FUEL_FLOW_rows9_, 5, &FUEL_FLOW_rows9_guide_}, FUEL_FLOW_cells9_, FUEL_FLOW_guides9_},
    {{FUEL_FLOW_columns_, 8, &FUEL_FLOW_columns_guide_}, {FUEL_FLOW_rows10_, 5, &FUEL_FLOW_rows10_guide_}, FUEL_FLOW_cells10_, FUEL_FLOW_guides10_},
    {{FUEL_FLOW_columns_, 8, &FUEL_FLOW_columns_guide_}, {FUEL_FLOW_rows11_, 5, &FUEL_FLOW_rows11_guide_}, FUEL_FLOW_cells11_, FUEL_FLOW_guides11_},
    {{FUEL_FLOW_columns_, 8, &FUEL_FLOW_columns_guide_}, {FUEL_FLOW_rows12_, 5, &FUEL_FLOW_rows12_guide_}, FUEL_FLOW_cells12_, FUEL_FLOW_guides12_},
};
inline constexpr Stack FUEL_FLOW = {{FUEL_FLOW_blocks_, 13, &FUEL_FLOW_blocks_guide_}, {FUEL_FLOW_columns_, 8, &FUEL_FLOW_columns_guide_}, FUEL_FLOW_grids_, 4};

// Corrected N2 up to Mach 0.6, trim included. The Mach 0 row continues the Mach 0.2 and 0.3 rows. (rpm,
// published)
inline constexpr f32 N2_LOW_columns_[] = {19.0f, 20.0f, 30.0f, 40.0f, 50.0f, 60.0f};
inline constexpr ops::Guide N2_LOW_columns_guide_ = {0.73170733f, 8.388595e+06f, {1,1,1,2,2,2,2,2,2,2,3,3,3,3,3,3,3,4,4,4,4,4,4,4,4,5,5,5,5,5,5,5}};
inline constexpr f32 N2_LOW_rows0_[] = {0.0f, 0.2f, 0.3f, 0.4f, 0.5f, 0.6f};
inline constexpr ops::Guide N2_LOW_rows0_guide_ = {49.999996f, 8.388609e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,3,3,3,3,3,4,4,4,4,4,5,5,5,5,5}};
inline constexpr f32 N2_LOW_cells0_[] = {
    8590.0f, 8790.0f, 10900.0f, 11750.0f, 12220.0f, 12600.0f,
    8290.0f, 8490.0f, 10700.0f, 11750.0f, 12220.0f, 12600.0f,
    8140.0f, 8340.0f, 10600.0f, 11750.0f, 12220.0f, 12600.0f,
    8140.0f, 8340.0f, 10350.0f, 11650.0f, 12170.0f, 12600.0f,
    8090.0f, 8290.0f, 10150.0f, 11650.0f, 12120.0f, 12600.0f,
    7340.0f, 7540.0f, 9900.0f, 11400.0f, 12120.0f, 12600.0f,
};
inline constexpr ops::Guide N2_LOW_guides0_[] = {
    {0.0074812965f, 8.3885445e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,3,3,3,4,4,4,4,5,5,5}},
    {0.006960557f, 8.3885515e+06f, {1,1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,3,3,3,3,4,4,4,4,5,5}},
    {0.0067264573f, 8.388554e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,3,3,3,3,3,4,4,4,5,5,5}},
    {0.0067264573f, 8.388554e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,3,3,3,3,3,4,4,4,4,5,5,5}},
    {0.006651885f, 8.388555e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,3,3,3,3,3,3,4,4,4,4,5,5,5}},
    {0.0057034222f, 8.388567e+06f, {1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,3,3,3,3,3,3,4,4,4,4,5,5,5}},
};
inline constexpr Grid N2_LOW_grids_[] = {
    {{N2_LOW_columns_, 6, &N2_LOW_columns_guide_}, {N2_LOW_rows0_, 6, &N2_LOW_rows0_guide_}, N2_LOW_cells0_, N2_LOW_guides0_},
};
inline constexpr Grid N2_LOW = N2_LOW_grids_[0];

// Corrected N2 from Mach 0.6, trim included. From 20,000 ft the first row serves lower speeds too. (rpm,
// published)
inline constexpr f32 N2_HIGH_columns_[] = {30.0f, 40.0f, 50.0f, 60.0f};
inline constexpr ops::Guide N2_HIGH_columns_guide_ = {1.0f, 8.388579e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,2,2,3,3,3,3,3,3,3,3,3,3}};
inline constexpr f32 N2_HIGH_rows0_[] = {0.6f, 0.7f, 0.8f, 0.9f};
inline constexpr ops::Guide N2_HIGH_rows0_guide_ = {100.000015f, 8.388549e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,2,2,3,3,3,3,3,3,3,3,3,3}};
inline constexpr f32 N2_HIGH_cells0_[] = {
    9600.0f, 11250.0f, 12095.0f, 12500.0f,
    9000.0f, 10950.0f, 12170.0f, 12500.0f,
    8750.0f, 10825.0f, 11820.0f, 12500.0f,
    8300.0f, 10650.0f, 11670.0f, 12500.0f,
};
inline constexpr ops::Guide N2_HIGH_guides0_[] = {
    {0.010344828f, 8.3885095e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,2,3,3,3,3}},
    {0.008571428f, 8.388532e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,2,2,3,3,3}},
    {0.008f, 8.388539e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,3,3,3,3,3}},
    {0.007142857f, 8.3885495e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,3,3,3,3,3,3}},
};
inline constexpr Grid N2_HIGH_grids_[] = {
    {{N2_HIGH_columns_, 4, &N2_HIGH_columns_guide_}, {N2_HIGH_rows0_, 4, &N2_HIGH_rows0_guide_}, N2_HIGH_cells0_, N2_HIGH_guides0_},
};
inline constexpr Grid N2_HIGH = N2_HIGH_grids_[0];

// Corrected N2 above the tables at sea level, a straight line at any Mach number. (rpm, published)
inline constexpr f32 N2_LINE_SEA_LEVEL_columns_[] = {60.0f, 108.0f};
inline constexpr ops::Guide N2_LINE_SEA_LEVEL_columns_guide_ = {0.625f, 8.3885715e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}};
inline constexpr f32 N2_LINE_SEA_LEVEL_values_[] = {12600.0f, 14755.0f};
inline constexpr ops::Guide N2_LINE_SEA_LEVEL_values_guide_ = {0.013921114f, 8.3884335e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}};
inline constexpr Curve N2_LINE_SEA_LEVEL = {{N2_LINE_SEA_LEVEL_columns_, 2, &N2_LINE_SEA_LEVEL_columns_guide_}, {N2_LINE_SEA_LEVEL_values_, 2, &N2_LINE_SEA_LEVEL_values_guide_}};

// Corrected N2 above the tables from 20,000 ft, a straight line at any Mach number. (rpm, published)
inline constexpr f32 N2_LINE_HIGH_columns_[] = {60.0f, 108.0f};
inline constexpr ops::Guide N2_LINE_HIGH_columns_guide_ = {0.625f, 8.3885715e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}};
inline constexpr f32 N2_LINE_HIGH_values_[] = {12500.0f, 15050.0f};
inline constexpr ops::Guide N2_LINE_HIGH_values_guide_ = {0.011764706f, 8.388462e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}};
inline constexpr Curve N2_LINE_HIGH = {{N2_LINE_HIGH_columns_, 2, &N2_LINE_HIGH_columns_guide_}, {N2_LINE_HIGH_values_, 2, &N2_LINE_HIGH_values_guide_}};

// Net thrust over the ambient pressure ratio. (lbf, estimated)
inline constexpr f32 THRUST_columns_[] = {0.0f, 20.0f, 25.0f, 30.0f, 35.0f, 40.0f, 45.0f, 50.0f, 55.0f, 60.0f, 65.0f, 70.0f, 75.0f, 80.0f, 85.0f, 90.0f, 95.0f, 100.0f, 105.0f, 107.5f};
inline constexpr ops::Guide THRUST_columns_guide_ = {0.27906978f, 8.388609e+06f, {1,1,1,1,1,1,1,1,2,3,4,4,5,6,6,7,8,9,9,10,11,11,12,13,14,14,15,16,16,17,18,19}};
inline constexpr f32 THRUST_rows0_[] = {0.0f, 0.1f, 0.2f, 0.3f, 0.4f, 0.5f, 0.6f, 0.7f, 0.8f, 0.9f};
inline constexpr ops::Guide THRUST_rows0_guide_ = {33.333336f, 8.388609e+06f, {1,1,1,1,1,2,2,2,2,3,3,3,4,4,4,5,5,5,5,6,6,6,7,7,7,8,8,8,8,9,9,9}};
inline constexpr f32 THRUST_cells0_[] = {
    0.0f, 861.4f, 1351.8f, 1944.6f, 2633.6f, 3414.4f, 4286.7f, 5256.3f, 6337.7f, 7554.7f, 8940.5f, 10535.4f, 12381.0f, 14510.2f, 16930.4f, 19598.9f, 22386.1f, 25026.0f, 27046.9f, 27600.0f,
    -39.1f, 471.5f, 889.0f, 1412.1f, 2033.6f, 2747.9f, 3553.9f, 4456.7f, 5470.5f, 6618.8f, 7935.3f, 9461.1f, 11239.1f, 13304.2f, 15666.8f, 18287.5f, 21041.6f, 23668.4f, 25703.4f, 26276.3f,
    -156.5f, 120.4f, 473.2f, 930.4f, 1485.1f, 2132.5f, 2871.9f, 3709.6f, 4660.1f, 5748.3f, 7008.8f, 8484.0f, 10218.3f, 12248.2f, 14586.2f, 17195.0f, 19952.6f, 22601.2f, 24679.8f, 25283.7f,
    -352.1f, -192.1f, 104.5f, 499.5f, 988.2f, 1568.1f, 2240.9f, 3014.7f, 3906.6f, 4943.2f, 6161.0f, 7604.1f, 9318.5f, 11342.2f, 13688.5f, 16321.3f, 19119.1f, 21824.3f, 23975.8f, 24622.3f,
    -625.9f, -465.9f, -217.1f, 119.3f, 542.8f, 1054.7f, 1660.6f, 2372.3f, 3210.0f, 4203.5f, 5391.8f, 6821.4f, 8539.8f, 10586.0f, 12973.8f, 15666.5f, 18541.1f, 21337.7f, 23591.7f, 24292.0f,
    -978.0f, -701.1f, -491.6f, -210.1f, 148.9f, 592.4f, 1131.2f, 1782.2f, 2570.3f, 3529.1f, 4701.4f, 6135.9f, 7882.1f, 9979.8f, 12442.0f, 15230.4f, 18218.5f, 21141.4f, 23527.2f, 24292.9f,
    -1408.3f, -897.5f, -719.1f, -488.8f, -193.5f, 181.1f, 652.6f, 1244.5f, 1987.4f, 2920.1f, 4089.5f, 5547.6f, 7345.5f, 9523.4f, 12093.2f, 15013.2f, 18151.5f, 21235.4f, 23782.6f, 24624.9f,
    -1916.9f, -1055.3f, -899.5f, -716.6f, -484.3f, -179.2f, 224.9f, 759.2f, 1461.4f, 2376.5f, 3556.4f, 5056.4f, 6930.0f, 9217.0f, 11927.4f, 15014.8f, 18340.0f, 21619.7f, 24357.7f, 25288.0f,
    -2503.7f, -1174.4f, -1032.9f, -893.7f, -723.5f, -488.4f, -152.0f, 326.2f, 992.2f, 1898.3f, 3101.9f, 4662.5f, 6635.5f, 9060.5f, 11944.5f, 15235.2f, 18784.0f, 22294.4f, 25252.5f, 26282.3f,
    -3168.8f, -1254.8f, -1119.2f, -1020.1f, -911.3f, -746.6f, -478.0f, -54.4f, 580.0f, 1485.5f, 2726.1f, 4365.8f, 6462.0f, 9054.0f, 12144.6f, 15674.5f, 19483.5f, 23259.3f, 26467.1f, 27607.8f,
};
inline constexpr ops::Guide THRUST_guides0_[] = {
    {0.0010869565f, 8.388609e+06f, {1,1,1,3,4,5,6,7,8,9,10,10,11,12,12,13,13,13,14,14,15,15,15,16,16,16,17,17,17,18,18,19}},
    {0.0011400168f, 8.388609e+06f, {1,1,1,3,5,6,7,8,9,9,10,11,11,12,12,13,13,14,14,14,15,15,15,16,16,16,17,17,17,18,18,19}},
    {0.0011792361f, 8.388609e+06f, {1,1,2,4,5,7,8,9,9,10,11,11,12,12,13,13,14,14,14,15,15,15,16,16,16,16,17,17,17,18,18,19}},
    {0.00120123f, 8.388609e+06f, {1,1,3,5,6,7,8,9,10,11,11,12,12,13,13,13,14,14,15,15,15,15,16,16,16,17,17,17,18,18,18,19}},
    {0.0012039538f, 8.38861e+06f, {1,1,2,4,6,7,8,9,10,11,11,12,12,13,13,13,14,14,14,15,15,15,16,16,16,17,17,17,17,18,18,19}},
    {0.0011871362f, 8.38861e+06f, {1,1,3,5,7,8,9,10,10,11,12,12,13,13,13,14,14,14,15,15,15,16,16,16,16,17,17,17,18,18,18,19}},
    {0.0011523747f, 8.388611e+06f, {1,1,1,4,6,8,9,10,10,11,12,12,13,13,13,14,14,14,15,15,15,16,16,16,16,17,17,17,18,18,18,19}},
    {0.0011027425f, 8.388611e+06f, {1,1,1,5,7,8,9,10,11,11,12,12,13,13,14,14,14,15,15,15,15,16,16,16,17,17,17,17,18,18,18,19}},
    {0.0010421732f, 8.388612e+06f, {1,1,1,1,6,8,9,10,11,11,12,12,13,13,14,14,14,15,15,15,15,16,16,16,16,17,17,17,18,18,18,19}},
    {0.0009747665f, 8.388612e+06f, {1,1,1,1,6,8,10,10,11,12,12,13,13,13,14,14,14,15,15,15,16,16,16,16,17,17,17,17,18,18,18,19}},
};
inline constexpr Grid THRUST_grids_[] = {
    {{THRUST_columns_, 20, &THRUST_columns_guide_}, {THRUST_rows0_, 10, &THRUST_rows0_guide_}, THRUST_cells0_, THRUST_guides0_},
};
inline constexpr Grid THRUST = THRUST_grids_[0];

// The factor on thrust with `real_thrust`. It is 1 at idle and at climb speeds. (estimated)
inline constexpr f32 THRUST_TRIM_columns_[] = {40.0f, 85.0f, 100.0f};
inline constexpr ops::Guide THRUST_TRIM_columns_guide_ = {0.5f, 8.388589e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2}};
inline constexpr f32 THRUST_TRIM_rows0_[] = {0.0f, 0.4f};
inline constexpr ops::Guide THRUST_TRIM_rows0_guide_ = {75.0f, 8.388609e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}};
inline constexpr f32 THRUST_TRIM_cells0_[] = {
    1.0f, 1.069f, 1.068f,
    1.0f, 1.0f, 1.0f,
};
inline constexpr ops::Guide THRUST_TRIM_guides0_[] = {
    {434.78256f, 8.388174e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}},
    {0.0f, 0.0f, {2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2}},
};
inline constexpr Grid THRUST_TRIM_grids_[] = {
    {{THRUST_TRIM_columns_, 3, &THRUST_TRIM_columns_guide_}, {THRUST_TRIM_rows0_, 2, &THRUST_TRIM_rows0_guide_}, THRUST_TRIM_cells0_, THRUST_TRIM_guides0_},
};
inline constexpr Grid THRUST_TRIM = THRUST_TRIM_grids_[0];

// The factor on fuel flow with `real_fuel_flow`. (estimated)
inline constexpr f32 FUEL_FLOW_TRIM_columns_[] = {0.0f, 2000.0f, 6000.0f, 11000.0f, 18000.0f, 25000.0f};
inline constexpr ops::Guide FUEL_FLOW_TRIM_columns_guide_ = {0.0012f, 8.388609e+06f, {1,1,1,1,2,2,2,2,2,3,3,3,3,3,3,4,4,4,4,4,4,4,4,4,5,5,5,5,5,5,5,5}};
inline constexpr f32 FUEL_FLOW_TRIM_rows0_[] = {0.0f, 10000.0f, 20000.0f, 30000.0f, 35000.0f, 40000.0f};
inline constexpr ops::Guide FUEL_FLOW_TRIM_rows0_guide_ = {0.00075f, 8.388609e+06f, {1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,3,3,3,3,3,3,3,3,4,4,4,5,5,5,5}};
inline constexpr f32 FUEL_FLOW_TRIM_cells0_[] = {
    1.01f, 0.961f, 0.962f, 1.0f, 1.054f, 1.023f,
    0.998f, 0.972f, 0.973f, 0.988f, 1.009f, 1.008f,
    0.938f, 0.982f, 0.977f, 0.962f, 0.979f, 0.992f,
    0.902f, 0.981f, 0.986f, 0.963f, 0.979f, 0.983f,
    0.934f, 0.986f, 1.001f, 0.985f, 0.986f, 0.985f,
    0.958f, 0.979f, 0.99f, 0.988f, 1.0f, 0.988f,
};
inline constexpr ops::Guide FUEL_FLOW_TRIM_guides0_[] = {
    {322.58066f, 8.388299e+06f, {1,1,3,3,3,3,3,3,3,3,3,3,3,3,3,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4}},
    {810.81213f, 8.387821e+06f, {1,1,2,3,3,3,3,3,3,3,3,3,3,3,3,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4}},
    {555.55597f, 8.388088e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,5,5,5,5,5}},
    {357.14288f, 8.388287e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,2}},
    {447.761f, 8.388191e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2}},
    {714.28577f, 8.3879245e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,4,4,4,4,4,4,4}},
};
inline constexpr Grid FUEL_FLOW_TRIM_grids_[] = {
    {{FUEL_FLOW_TRIM_columns_, 6, &FUEL_FLOW_TRIM_columns_guide_}, {FUEL_FLOW_TRIM_rows0_, 6, &FUEL_FLOW_TRIM_rows0_guide_}, FUEL_FLOW_TRIM_cells0_, FUEL_FLOW_TRIM_guides0_},
};
inline constexpr Grid FUEL_FLOW_TRIM = FUEL_FLOW_TRIM_grids_[0];

// The factor on absolute EGT with `real_egt`. (estimated)
inline constexpr f32 EGT_TRIM_columns_[] = {20.0f, 40.0f, 60.0f, 80.0f, 100.0f};
inline constexpr ops::Guide EGT_TRIM_columns_guide_ = {0.375f, 8.3886015e+06f, {1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,3,3,3,3,3,3,3,3,4,4,4,4,4,4,4}};
inline constexpr f32 EGT_TRIM_rows0_[] = {0.0f, 0.3f, 0.8f};
inline constexpr ops::Guide EGT_TRIM_rows0_guide_ = {37.5f, 8.388609e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2}};
inline constexpr f32 EGT_TRIM_cells0_[] = {
    1.021f, 1.008f, 1.001f, 1.038f, 1.01f,
    1.027f, 1.009f, 0.976f, 1.012f, 1.016f,
    1.021f, 1.012f, 1.002f, 1.019f, 1.023f,
};
inline constexpr ops::Guide EGT_TRIM_guides0_[] = {
    {810.81213f, 8.3877975e+06f, {1,1,1,1,1,1,1,1,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3}},
    {588.236f, 8.388035e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,3,4,4,4,4,4,4,4,4,4}},
    {1428.5696f, 8.3871775e+06f, {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,3,3,3,3,3,3,3,3,3,3,4,4,4,4,4,4}},
};
inline constexpr Grid EGT_TRIM_grids_[] = {
    {{EGT_TRIM_columns_, 5, &EGT_TRIM_columns_guide_}, {EGT_TRIM_rows0_, 3, &EGT_TRIM_rows0_guide_}, EGT_TRIM_cells0_, EGT_TRIM_guides0_},
};
inline constexpr Grid EGT_TRIM = EGT_TRIM_grids_[0];

}  // namespace cfm56
