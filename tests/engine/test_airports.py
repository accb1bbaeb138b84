"""In the flyable profile a start and idle work at any airport, in any weather."""

import pytest

from cfm56 import Simulation
from support.engine_runs import assert_steady_ground_idle, start_engine


@pytest.mark.parametrize("air", ["ground_air", "apu_bleed"])
@pytest.mark.parametrize("oat", [-40, -10, 15, 50])
@pytest.mark.parametrize("altitude", [-1300, 0, 5434, 8361, 10000, 12000, 14000])
def test_start_and_idle(spec, altitude, oat, air):
    simulation = Simulation(spec, flight={"altitude_ft": altitude, "oat_c": oat}, signals={air: 1})
    idle = assert_steady_ground_idle(start_engine(simulation, 1, 90), 1)
    assert idle["n2_1"] < 79  # no higher than the cap on flight idle
    assert 19 < idle["n1_1"] < 40
    assert idle["egt_1"] < 725
    assert 0.08 < idle["fuel_burn_1"] < 0.11  # 650 lb/h, or more on the N2 floor
    assert idle["thrust_1"] > 0
    assert idle["oil_pressure_1"] > 13
