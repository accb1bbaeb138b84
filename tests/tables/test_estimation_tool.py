"""The tool that writes the estimated cells."""

import numpy as np
import pytest
from pytest import approx
from tools.estimate_tables import atmosphere
from tools.estimate_tables.cells import table_files
from tools.estimate_tables.fit import fit_surface
from tools.estimate_tables.observations import egt_observations
from tools.estimate_tables.recipe import Anchor, SurfaceRecipe, read_coefficients, read_recipe
from tools.estimate_tables.surface import Surface

from cfm56.errors import InputError
from cfm56.resources import SHIPPED_SPEC


def fit(terms, points, least_slope=1):
    recipe = SurfaceRecipe(columns=[0, 50, 100], machs={0: [0, 1]}, terms=terms, least_slope=least_slope, anchors=[])
    return fit_surface(Surface(recipe), [Anchor(at=x, mach=m, value=y, within=1) for x, m, y in points])


def test_cells_marked_estimated_are_what_the_coefficients_give():
    for name, text in table_files(read_recipe(), read_coefficients()).items():
        shipped = (SHIPPED_SPEC / "engine" / "tables" / name).read_text(encoding="utf-8")
        assert shipped == text or "origin: estimated" not in shipped, name


def test_fit_recovers_a_formula_through_the_straight_segments_of_its_table():
    # 800 n² + 40 M has the cells 0, 200 and 800, so at 75 the table gives 500 and not 450.
    assert fit(["n^2", "M"], [(75, 0, 500), (50, 1, 240)]) == approx({"n^2": 800, "M": 40})


def test_fit_keeps_rows_rising_against_the_data():
    assert fit(["1", "n"], [(0, 0, 10), (100, 0, 0)], least_slope=0.01)["n"] == approx(1, abs=0.01)


def test_a_missing_data_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"egt_points\.csv: no such file"):
        egt_observations(tmp_path)


def test_standard_atmosphere():
    assert atmosphere.pressure_ratio([0, 35000, 41000]) == approx([1, 0.2353, 0.1764], abs=1e-4)
    assert atmosphere.standard_celsius([0, 41000]) == approx([15, -56.5], abs=0.01)
    assert atmosphere.mach_from_airspeed(np.array(266), np.array(35000)) == approx(0.783, abs=0.002)
