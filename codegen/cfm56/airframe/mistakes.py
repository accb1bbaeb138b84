"""Four mistakes that are easy to make in a 737's flight_model.cfg."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from cfm56.airframe.balance import read_balance, station_keys
from cfm56.airframe.figures import AERODYNAMICS, GEOMETRY, WEIGHTS, Airframe
from cfm56.airframe.flaps import FlapSystem, added_by_flaps, handle_angles, read_flaps
from cfm56.errors import InputError, Location
from cfm56.msfs.cfg import CfgFile

_PASSENGER_TYPE = "3"
_TYPE_FIELD = 5  # of a station: after the weight, three coordinates and the name, which may hold commas
_PASSENGER_LIMIT_LB = 220
_SWEEP_TOLERANCE_DEG = 0.5
# Flap columns count as swapped when exchanging them removes most of a lift error worth mending.
_SMALLEST_LIFT_ERROR = 0.05
_REMAINING_ERROR = 0.5


@dataclass(frozen=True)
class Mistake:
    kind: str
    location: Location
    message: str

    def __str__(self) -> str:
        return f"{self.location}: {self.kind}: {self.message}"


def find_mistakes(cfg: CfgFile, airframe: Airframe) -> tuple[list[Mistake], list[str]]:
    """The mistakes found, and a line for each that could not be looked for."""
    finders = {
        "mixed frames": _mixed_frames,
        "quarter-chord sweep": _quarter_chord_sweep,
        "swapped flap columns": _swapped_flap_columns,
        "station type 3": _passenger_stations,
    }
    mistakes, unchecked = [], []
    for kind, finder in finders.items():
        try:
            mistakes += [Mistake(kind, location, message) for location, message in finder(cfg, airframe)]
        except InputError as error:
            unchecked.append(f"Not checked for {kind}: {error}")
    return mistakes, unchecked


def _mixed_frames(cfg: CfgFile, airframe: Airframe) -> Iterator[tuple[Location, str]]:
    balance = read_balance(cfg)
    forward, aft = (100 * airframe.numbers(WEIGHTS, key)[0] for key in ("CG_forward_limit", "CG_aft_limit"))
    as_read = balance.percent_mac(balance.empty_cg)
    as_meant = replace(balance, datum=0).percent_mac(balance.empty_cg)
    is_on_wing = 0 <= as_read <= 100
    location = cfg.locate(AERODYNAMICS, "aero_center_lift")
    rule = "MSFS measures aero_center_lift from the model origin and the CG from reference_datum_position"
    if not forward <= as_read <= aft and (forward <= as_meant <= aft or (not is_on_wing and 0 <= as_meant <= 100)):
        advice = f"aero_center_lift = {balance.lift_centre + balance.datum:.2f} gives {as_meant:.1f} %MAC"
        yield location, f"{rule}, which puts the empty CG at {as_read:.1f} %MAC; {advice}"
    elif not is_on_wing:
        advice = "measure every position from the model origin, with the datum at 0, 0, 0"
        yield location, f"{rule}, which puts the empty CG off the wing, at {as_read:.1f} %MAC; {advice}"


def _quarter_chord_sweep(cfg: CfgFile, airframe: Airframe) -> Iterator[tuple[Location, str]]:
    sweep, leading_edge = cfg.number(GEOMETRY, "wing_sweep"), airframe.numbers(GEOMETRY, "wing_sweep")[0]
    distance = abs(sweep - airframe.quarter_chord_sweep_deg.value)
    if distance <= _SWEEP_TOLERANCE_DEG and distance < abs(sweep - leading_edge):
        message = f"wing_sweep is {sweep:g}, but MSFS wants the leading edge's sweep, {leading_edge:g} on a 737"
        yield cfg.locate(GEOMETRY, "wing_sweep"), message


def _swapped_flap_columns(cfg: CfgFile, airframe: Airframe) -> Iterator[tuple[Location, str]]:
    systems = read_flaps(cfg)
    if len(angles := handle_angles(systems)) < 2:
        return
    coefficient = cfg.number(AERODYNAMICS, "lift_coef_flaps")
    detents = airframe.flaps.detents
    targets = [0.0, *(detent.added_lift for detent in detents)]
    if len(angles) != len(targets):
        targets = list(np.interp(angles, [0.0, *(detent.flap_deg for detent in detents)], targets))

    def lift_error(trial: Sequence[FlapSystem]) -> float:
        lifts = [added_by_flaps("lift_scalar", coefficient, trial, handle) for handle in range(len(targets))]
        return math.dist(lifts[1:], targets[1:]) / math.sqrt(len(targets) - 1)

    # All the systems, or just one, may have been written the wrong way round.
    choices = [systems, *([system] for system in systems)]
    errors = [lift_error([_swapped(each) if each in chosen else each for each in systems]) for chosen in choices]
    as_written, at_best = lift_error(systems), min(errors)
    if as_written > _SMALLEST_LIFT_ERROR and at_best < _REMAINING_ERROR * as_written:
        sections = [system.section for system in choices[errors.index(at_best)]]
        yield (
            cfg.locate(sections[0], "flaps-position.1"),
            f"the columns are angle, speed limit, drag scalar, lift scalar; exchanging the last two in "
            f"{', '.join(sections)} cuts the rms lift error from {as_written:.2f} to {at_best:.2f}",
        )


def _swapped(system: FlapSystem) -> FlapSystem:
    stages = [each._replace(drag_scalar=each.lift_scalar, lift_scalar=each.drag_scalar) for each in system.stages]
    return replace(system, stages=stages)


def _passenger_stations(cfg: CfgFile, _: Airframe) -> Iterator[tuple[Location, str]]:
    for key in station_keys(cfg):
        if _PASSENGER_TYPE in cfg.fields(WEIGHTS, key)[_TYPE_FIELD:][-1:]:
            limit = f"the simulator's load page limits {key} to {_PASSENGER_LIMIT_LB} lb"
            yield cfg.locate(WEIGHTS, key), f"{limit}; unless it is a single seat, give it type 0"
