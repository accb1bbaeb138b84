"""The YAML against a literal reading of the table spec, bit for bit, at edges and odd inputs too."""

import numpy as np
import pytest

from support import eager_tables

POINTS = 1500
ODD = [np.nan, np.inf, -np.inf, 1e30, -1e30, 0]
MACH = (-0.05, 1.05, [0.08, *np.arange(11) / 10])
ALTITUDE = (
    -2000,
    43000,
    [0, 5000, 7000, 10000, 12000, 15000, 19000, 19500, 20000, 25000, 29000, 39000, 41000],
)
CN1 = (-5, 115, [19, 20, 30, 40, 50, 60, 105, 107.5, 108])
AXES = {
    "cn1_to_cn2": [(-5, 70, CN1[2]), ALTITUDE, MACH],
    "cn2_to_cn1": [(6000, 13500, [8140, 11750, 12220, 12500, 16000]), ALTITUDE, MACH],
    "cn1_to_cegt": [CN1, ALTITUDE, MACH],
    "cegt_to_cn1": [(550, 1350, [700]), ALTITUDE, MACH],
    "cn1_to_thrust": [CN1, MACH],
    "thrust_to_cn1": [(-4000, 29000, [0, 27600]), MACH],
    "thrust_to_fuel_flow": [(-3000, 28000, [0, 500, 1000, 16000, 25000]), ALTITUDE, MACH],
    "fuel_flow_to_thrust": [(-100, 12000, [0, 440, 650]), ALTITUDE, MACH],
}


def sample(random, low, high, edges, odd=ODD):
    edges = np.float32(edges)
    near = np.concatenate([edges, np.nextafter(edges, np.float32(1e9)), np.nextafter(edges, np.float32(-1e9))])
    kinds = [random.uniform(low, high, POINTS), random.choice(near, POINTS), random.choice(odd, POINTS)]
    return np.float32(np.choose(random.choice(3, POINTS, p=[0.55, 0.4, 0.05]), kinds))


@pytest.mark.parametrize("on_ground", [False, True])
@pytest.mark.parametrize("function", AXES)
def test_table_function_rounds_as_the_literal_reading(model, tables, function, on_ground):
    random = np.random.default_rng(7)
    arguments = [sample(random, *axis) for axis in AXES[function]]
    literal = getattr(eager_tables.EagerTables(model, on_ground), function)
    with np.errstate(all="ignore"):
        expected = np.float32([literal(*point) for point in zip(*arguments, strict=True)])
    np.testing.assert_array_equal(getattr(tables, function)(*arguments, on_ground=on_ground), expected)


def test_physical_n1_rounds_as_with_every_breakpoint_moved(tables):
    random = np.random.default_rng(7)
    cn1 = sample(random, 0, 160, [30, 90, 95, 98, 100, 101])
    theta = sample(random, 0.3, 1.3, [0.6, 1], odd=[np.nan, 0, -1])
    expected = np.float32([eager_tables.corrected_to_n1(*point) for point in zip(cn1, theta, strict=True)])
    np.testing.assert_array_equal(tables.corrected_to_n1(cn1, theta), expected)
