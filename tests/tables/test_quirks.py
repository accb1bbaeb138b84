"""Table spec 6 to 10: the quirks of the EGT, thrust and fuel-flow functions, which hold for any cells."""

import numpy as np
from pytest import approx

from support.table_calls import grid


def test_mach_1_thrust_row(tables):
    subsonic = tables.cn1_to_thrust(90, 0.9)
    sonic = subsonic - ((2850 + subsonic) * 0.9 - 2850)
    assert tables.cn1_to_thrust(90, [0.95, 1]) == approx([(subsonic + sonic) / 2, sonic], rel=1e-5)
    assert tables.thrust_to_cn1(subsonic, [0.9, 0.95, 1]) == approx([90, 45, 0], abs=1e-4)


def test_thrust_functions_give_0_above_mach_1(tables):
    assert list(tables.cn1_to_thrust(90, [1.01, np.nan])) == [0, 0]
    assert list(tables.thrust_to_cn1(9000, [1.01, np.nan])) == [0, 0]


def test_thrust_is_held_below_the_table_and_continued_above(tables):
    assert tables.cn1_to_thrust(-10, 0.5) == tables.cn1_to_thrust(0, 0.5)
    assert tables.thrust_to_cn1(-9000, 0.5) == 0
    at_105, at_107, at_110 = tables.cn1_to_thrust([105, 107.5, 110], 0)
    assert at_110 - at_107 == approx(at_107 - at_105, abs=0.01)


def test_egt_at_mach_0_is_extrapolated(model, tables):
    axis, _, cells = grid(model, "EGT_LOW")
    assert tables.cn1_to_cegt(axis, 0, 0) == approx(3 * cells[0] - 2 * cells[1], abs=0.01)


def test_egt_tables_blend_from_20000_to_25000_ft(model, tables):
    low, high = grid(model, "EGT_LOW")[2][-1][2], grid(model, "EGT_HIGH")[2][0][0]
    expected = [low, low, (low + high) / 2, high, high]
    assert tables.cn1_to_cegt(40, [19500, 20000, 22500, 25000, 41000], 0.6) == approx(expected)


def test_n1_from_a_cold_egt_is_19_1_in_flight(tables):
    assert tables.cegt_to_cn1(500, 0, 0.3) == np.float32(19.1)
    assert tables.cegt_to_cn1(500, 0, 0.3, on_ground=True) < 19


def test_nan_skips_the_high_egt_table(tables):
    assert list(tables.cn1_to_cegt(80, [np.nan, 30000], [0.8, np.nan])) == [0, 0]


def test_fuel_flow_altitude_is_limited(tables):
    flows = tables.thrust_to_fuel_flow(9000, [-1300, 0, 41000, 45000], 0.5)
    assert (flows[0], flows[2]) == (flows[1], flows[3])


def test_fuel_flow_at_12000_ft_mach_0_05_is_small_and_negative(tables):
    """The original gives -0.41. The figure depends on cells that are not published; its kind does not."""
    assert -1 < tables.thrust_to_fuel_flow(5000, 12000, 0.05) < 0


def test_fuel_flow_fades_with_airport_elevation(tables):
    flows = tables.thrust_to_fuel_flow(5000, [5000, 5434, 8361, 10000, 14000], 0, on_ground=True)
    assert flows / flows[0] == approx([1, 0.91, 0.33, 0, 0], abs=0.005)


def test_the_two_directions_are_garbled_in_different_bands(tables):
    def is_garbled(function, altitude, mach):
        return function(3000, altitude, mach) != function(3000, altitude, mach, profile="flyable")

    altitudes, machs = np.array([[4000], [8000], [12000], [16000]]), [0.05, 0.15, 0.25]
    forwards = [[0, 0, 0], [1, 0, 0], [1, 1, 0], [0, 0, 0]]
    backwards = [[0, 0, 0], [1, 1, 0], [0, 0, 0], [0, 0, 0]]
    assert is_garbled(tables.thrust_to_fuel_flow, altitudes, machs).tolist() == forwards
    assert is_garbled(tables.fuel_flow_to_thrust, altitudes, machs).tolist() == backwards


def test_zero_thrust_cell_of_a_garbled_row(tables):
    assert tables.thrust_to_fuel_flow(0, 10000, 0, on_ground=True) == approx(0, abs=1e-4)
    assert tables.thrust_to_fuel_flow(0, 10000, 0) < -0.01
    assert tables.thrust_to_fuel_flow(0, 12000, 0) == 0
    assert tables.thrust_to_fuel_flow(0, 12000, 0, on_ground=True) < -0.01


def test_the_fix_continues_the_slowest_real_rows(model, tables):
    axis, _, cells = grid(model, "FUEL_FLOW", block=2)
    flows = tables.thrust_to_fuel_flow(1000 * axis, 10000, 0, on_ground=True, profile="flyable")
    assert flows == approx(3 * cells[0] - 2 * cells[1], abs=0.01)
