"""The rules around the engine tables, from engine spec 4.4, 4.5, 4.8.3 and 4.10.

The tables count as black boxes here, so these tests hold for any cells.
"""

import numpy as np
import pytest

from support.engine_runs import CRUISE, running

IDLE_INCREMENT = (
    [0.247144, 0.310649, 0.374827, 0.448579, 0.533304, 0.629423, 0.738808, 1],
    [0.085, 0.035, 0.02, 0.02, 0.02, 0.034, 0.05, 0.12],
)
CONDITIONS = [
    {"oat_c": 15},
    {"oat_c": -30},
    {"altitude_ft": -1300, "oat_c": 50},
    {"altitude_ft": 4000, "mach": 0.15, "oat_c": 35},
    {"altitude_ft": 10000, "mach": 0.5, "isa_deviation_c": -10},
    {"altitude_ft": 24000, "mach": 0.7, "isa_deviation_c": 30},
    CRUISE,
    {"altitude_ft": 41000, "mach": 0.7, "isa_deviation_c": 25},
]


class Engine:
    """Engine 1 of a settled simulation, with the engine spec's formulas on its air data."""

    def __init__(self, spec, flight=None, **signals):
        self.now = now = running(spec, flight, **signals)
        now.run(1)
        self.place = (now["pressure_altitude"], now["mach"])
        self.theta = (now["tat"] + 273.15) / 288.15
        self.standard = np.interp(now["pressure_altitude"], [0, 37000], [15, -56.5])

    def table(self, name, *arguments):
        return float(self.now.spec.core.call(name, *arguments, signals={"on_ground": self.now["on_ground"]}))

    def corrected(self, n1):
        return self.table("n1_to_corrected_tat", n1, self.now["tat"], 15)

    def n2(self, cn1):
        return self.theta**0.45 * self.table("cn1_to_cn2", cn1, *self.place) / 144.6

    def thrust(self, n1):
        tabulated = self.table("cn1_to_thrust", self.corrected(n1), self.now["mach"])
        return (27300 / 27000 * (tabulated + 3700) - 3700) * self.now["ambient_pressure"] / 101325

    def fuel_flow_correction(self):
        warmth = np.clip((self.now["oat"] - self.standard) / 20, -1, 1)
        return 1 + warmth * np.interp(self.now["pressure_altitude"], [0, 36000], [0.044, 0.054])

    def n1_limit(self, theta, egt_offset=0):
        by_egt = self.table("cegt_to_cn1", (948 + egt_offset + 273.15) / self.theta**0.16, *self.place)
        by_n2 = self.table("cn2_to_cn1", 15183 / theta**0.45, *self.place)
        return np.clip(self.table("corrected_to_n1", min(by_egt, by_n2), theta), 90, 104)

    def theta_at(self, oat):
        return (oat + 273.15) * (1 + 0.2 * self.now["mach"] ** 2) / 288.15


def use_of(n1):
    return ((n1 - 19.0758705) / 80.9172249) ** 1.62


@pytest.mark.parametrize("flight", CONDITIONS)
@pytest.mark.parametrize("lever", [0.3, 0.9])
def test_steady_n2_egt_thrust_and_fuel_flow(spec, flight, lever):
    engine = Engine(spec, flight, thrust_lever_1=lever)
    now = engine.now
    cn1 = engine.corrected(now["n1_1"])
    pounds_an_hour = engine.table("thrust_to_fuel_flow", engine.table("cn1_to_thrust", cn1, now["mach"]), *engine.place)
    egt = engine.theta**0.16 * engine.table("cn1_to_cegt", cn1, *engine.place) - 273.15
    assert now["n2_1"] == pytest.approx(engine.n2(cn1), abs=0.002)
    assert now["egt_1"] == pytest.approx(egt, abs=0.05)
    assert now["thrust_1"] == pytest.approx(engine.thrust(now["n1_1"]), abs=0.5)
    burn = pounds_an_hour * 0.45359237 / 3600 * engine.fuel_flow_correction()
    assert (now["fuel_burn_1"], now["fuel_flow_1"]) == pytest.approx((burn, burn), rel=1e-4)


@pytest.mark.parametrize("flight", [*CONDITIONS, {"altitude_ft": 41000, "mach": 0.4, "isa_deviation_c": 40}])
@pytest.mark.parametrize("flaps", [0, 1])
def test_idle(spec, flight, flaps):
    engine = Engine(spec, flight, flaps=flaps)
    now = engine.now
    flow, floor, cap = (650, 58.4, np.inf) if now["on_ground"] else (440, 74.9 if flaps else 72.1, 79)
    thrust = engine.table("fuel_flow_to_thrust", flow / engine.fuel_flow_correction(), *engine.place)
    n2 = np.clip(engine.n2(engine.table("thrust_to_cn1", thrust, now["mach"])), floor, cap)
    cn1 = engine.table("cn2_to_cn1", n2 * 144.6 / engine.theta**0.45, *engine.place)
    n1 = engine.table("corrected_to_n1", cn1, engine.theta)
    if n1 < 19.1:
        n1, n2 = 19.1, engine.n2(engine.table("n1_to_corrected", 19.1, *engine.place, 15))
    assert (now["idle_n1"], now["idle_n2"]) == pytest.approx((n1, n2), abs=0.002)


@pytest.mark.parametrize("flight", [*CONDITIONS, {"altitude_ft": 35000, "mach": 0.9, "oat_c": 60}])
def test_n1_limit_in_normal_and_hard_alternate(spec, flight):
    engine = Engine(spec, flight, eec_switch_2=0)
    assert engine.now["n1_limit_1"] == pytest.approx(engine.n1_limit(engine.theta), abs=0.002)
    assert engine.now["n1_limit_2"] == pytest.approx(engine.n1_limit(engine.theta_at(engine.standard)), abs=0.002)


def test_soft_alternate_keeps_the_last_temperature(spec):
    frozen = running(spec, {**CRUISE, "oat_c": -60}, fail_eec_input_1=1, thrust_lever_1=0.5)
    frozen.run(16)
    frozen.fly(oat_c=-40)
    frozen.run(1)
    engine = Engine(spec, {**CRUISE, "oat_c": -40})
    assert frozen["n1_limit_1"] == pytest.approx(engine.n1_limit(engine.theta_at(-60)), abs=0.002)
    assert frozen["n1_limit_2"] > frozen["n1_limit_1"] + 1


@pytest.mark.parametrize(("offsets", "counted"), [((4, -3), 4), ((1, 3), 3), ((-2, -5), 0)])
def test_the_larger_egt_offset_raises_both_limits(spec, offsets, counted):
    engine = Engine(spec, CRUISE, egt_offset_1=offsets[0], egt_offset_2=offsets[1])
    limit = engine.n1_limit(engine.theta, counted)
    assert (engine.now["n1_limit_1"], engine.now["n1_limit_2"]) == pytest.approx((limit, limit), abs=0.002)


@pytest.mark.parametrize("density", [0.2, 0.28, 0.34, 0.41, 0.49, 0.58, 0.68, 0.87, 1.1])
@pytest.mark.parametrize("lever", [0, 0.1])
def test_thrust_near_idle_is_that_of_a_higher_n1(spec, density, lever):
    engine = Engine(spec, CRUISE, density_ratio=density, thrust_lever_1=lever)
    raised = engine.now["idle_n1"] * (1 + np.interp(density, *IDLE_INCREMENT))
    use = np.interp(lever, [0, 0.25], [use_of(raised), 0.25 * use_of(engine.now["n1_limit_1"])])
    assert engine.now["thrust_1"] == pytest.approx(engine.thrust(19.0758705 + 80.9172249 * use ** (1 / 1.62)), abs=0.05)


def test_fuel_burn_has_a_floor_only_in_flight(spec):
    # The faithful tables give next to no fuel flow here.
    slow = {"altitude_ft": 12000, "mach": 0.05}
    airborne, parked = (Engine(spec, {**slow, "on_ground": on}, profile="faithful") for on in (False, True))
    assert airborne.now["fuel_burn_1"] == pytest.approx(330 * 0.45359237 / 3600, rel=1e-5)
    assert parked.now["fuel_burn_1"] < 0.001


@pytest.mark.parametrize("lever", [0, 0.03, 0.08, 0.14, 0.5, 0.9])
@pytest.mark.parametrize(("weight", "speed"), [(39000, 0), (65000, 0), (79000, 2), (65000, 6)])
def test_taxi_term(spec, lever, weight, speed):
    signals = {"thrust_lever_1": lever, "gross_weight": weight, "ground_speed": speed}
    plain, taxi = (Engine(spec, fix_no_taxi_thrust=fix, **signals).now for fix in (1, 0))
    added = np.interp(plain["n1_1"], [0, 20, 40, 50, 90], [0, 1500, 11800, 11800, 0]) / 4.44822162
    at_idle = np.interp(weight, [40000, 70000], [0, 0.89 * np.interp(speed, [0, 5], [1, 0])])
    kept = 1 - np.interp(plain["n1_1"], [19, 35], [at_idle, 0])
    assert taxi["thrust_1"] == pytest.approx((plain["thrust_1"] + added) * kept, abs=0.05)


def test_there_is_no_taxi_term_in_flight(spec):
    plain, taxi = (Engine(spec, CRUISE, fix_no_taxi_thrust=fix).now for fix in (1, 0))
    assert taxi["thrust_1"] == plain["thrust_1"]


@pytest.mark.parametrize(("speed", "share"), [(59, 0.23), (65, 0.23 * 1.075), (81, 0.23 * 1.3)])
def test_thrust_turns_round_with_the_sleeve(spec, speed, share):
    trace = running(spec, ground_speed=speed, reverse_lever_1=0.06).run(3)
    expected = trace["thrust_2"] * np.interp(trace["reverser_1"], [0, 0.5, 1], [1, 0, -share])
    # Within a frame the forces see the sleeve as it was before it moved.
    assert trace["thrust_1"][1:] == pytest.approx(expected[:-1], abs=0.05)


def test_forces_and_moments(spec):
    now = Engine(spec, thrust_lever_1=0.9, thrust_lever_2=0.4).now
    left, right = (-now[f"thrust_{engine}"] * 4.44822162 for engine in (1, 2))
    axial, side = left + right, 0.06139626 * (right - left)
    expected = {
        "axial_force": axial,
        "normal_force": -0.0874886627 * axial,
        "side_force": side,
        "roll_moment": 5.498948495 * side,
        "pitch_moment": -1.69597236585 * axial,
        "yaw_moment": 82.23832144 * side,
    }
    assert {name: now[name] for name in expected} == pytest.approx(expected, rel=1e-5)
