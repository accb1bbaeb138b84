"""The flight_model.cfg fragment, which a developer merges by hand."""

import math
from collections.abc import Iterable

from cfm56.airframe.figures import AERODYNAMICS, GEOMETRY, Airframe, CfgFigure
from cfm56.airframe.flaps import fit_flaps

FRAGMENT_FILE = "flight_model_fragment.cfg"

_HEADING = """\
; Generated from airframe/figures.yaml: change that file, not this one. Not yet flown in MSFS.
; This is part of a flight_model.cfg. Copy the keys that you want into your aircraft's.
; If you take the flaps, delete your other [FLAPS.N] and flaps-position lines, which would add their lift and drag.
; Positions are measured from a model origin at the empty CG. If you take the datum, measure your
; stations, tanks, gear, engines, tail and eyepoint from that origin too.
; Give passenger zones station type 0: the simulator's load page limits type 3 to one person's weight."""


def flight_model_fragment(airframe: Airframe) -> str:
    lines, derived = [_HEADING], _wing(airframe)
    for section, figures in airframe.flight_model.items():
        lines += ["", f"[{section}]"]
        wing = derived.get(section.upper(), {})
        for key, figure in ({key: wing[key] for key in wing if key not in map(str.lower, figures)} | figures).items():
            table = ", ".join(f"{x:.10g}:{y:.10g}" for x, y in sorted(figure.table.items()))
            lines.append(f"{key} = {_listed(figure.value) or table} ; {figure.origin}: {figure.doc}".rstrip(": "))
    names = ["up", *(detent.name for detent in airframe.flaps.detents)]
    for system in fit_flaps(airframe):
        lines += ["", f"[{system.section}] ; {airframe.flaps.origin}", f"type = {system.kind}"]
        for key in ("lift_scalar", "drag_scalar"):
            lines.append(f"{key} = {_listed([system.lift_scalar])} ; 1 / the largest deflection in radians")
        lines.append("; degrees, speed limit, drag scalar, lift scalar")
        for number, (name, stage) in enumerate(zip(names, system.stages, strict=True)):
            lines.append(f"flaps-position.{number} = {_listed(stage)} ; flaps {name}")
    return "\n".join(lines) + "\n"


def _wing(airframe: Airframe) -> dict[str, dict[str, CfgFigure]]:
    """The keys that follow from other figures, unless `flight_model` gives them itself."""
    area, curve, peak = airframe.wing_area_ft2, airframe.lift_curve, airframe.clean_max_lift.value
    lifts = {round(math.radians(angle), 4): round(share * peak, 4) for angle, share in curve.share_by_degrees.items()}
    return {
        GEOMETRY: {"wing_area": CfgFigure(value=[area.value], origin=area.origin, doc=area.doc)},
        AERODYNAMICS: {"lift_coef_aoa_table": CfgFigure(table=lifts, origin=curve.origin, doc=curve.doc)},
    }


def _listed(numbers: Iterable[float]) -> str:
    return ", ".join(f"{number:.10g}" for number in numbers)
