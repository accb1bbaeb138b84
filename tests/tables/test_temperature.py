"""Table spec 2 and 3, and the fuel-flow correction of engine spec 10.1."""

import numpy as np
import pytest
from pytest import approx

EXPONENTS = {
    20: 0.5,
    30: 0.5,
    60: 0.4925,
    90: 0.485,
    95: 0.475,
    98: 0.45,
    100: 0.42,
    101: 0.4175,
    104: 0.4175,
}


def test_standard_temperature_is_held_outside_0_to_37000_ft(tables):
    assert list(tables.isa_temperature([-1000, 0, 18500, 37000, 41000])) == [15, 15, -20.75, -56.5, -56.5]


def test_total_temperature_is_rounded_once(tables):
    assert tables.total_temperature(-56.5, 0.75) == np.float32(216.65 * 1.1125 - 273.15)
    assert tables.total_temperature(15, 0) == 15


@pytest.mark.parametrize("tat", [-40, 15, 50])
def test_exponent_at_each_n1(tables, tat):
    theta = (tat + 273.15) / 288.15
    corrected = [n1 / theta**exponent for n1, exponent in EXPONENTS.items()]
    assert tables.n1_to_corrected_tat(list(EXPONENTS), tat, 15) == approx(corrected, rel=3e-7)
    assert tables.corrected_to_n1(corrected, theta) == approx(list(EXPONENTS), rel=2e-5)


def test_standard_day_correction_uses_the_total_temperature(tables):
    theta = 216.65 * 1.128 / 293.15
    assert tables.n1_to_corrected(90, 39000, 0.8, 20) == approx(90 / theta**0.485, rel=3e-7)


def test_impossible_temperatures(tables):
    assert list(tables.corrected_to_n1(80, [0, -1])) == [0, 0]
    assert list(tables.n1_to_corrected_tat(80, [-300, np.nan], 15)) == [0, 80]
    assert np.isnan(tables.corrected_to_n1(80, np.nan))


def test_fuel_flow_correction(tables):
    assert tables.fuel_flow_correction(0, [-40, -5, 15, 25, 50]) == approx([0.956, 0.956, 1, 1.022, 1.044])
    assert tables.fuel_flow_correction(37000, [-80, -56.5, -36.5]) == approx([0.946, 1, 1.054])
    assert tables.fuel_flow_correction(18000, 30) == approx(1.049)
