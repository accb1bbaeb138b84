"""Flap lift in MSFS's modern flight model, from targets to scalars and back.

Added CLmax = lift_coef_flaps × Σ over systems of (system scalar × deflection in radians × stage scalar).
Drag is added likewise.
"""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from cfm56.airframe.figures import AERODYNAMICS, Airframe
from cfm56.msfs.cfg import CfgFile

TRAILING_EDGE, LEADING_EDGE = 1, 2
NO_SPEED_LIMIT = -1.0

_SECTION = re.compile(r"flaps\.\d+", re.IGNORECASE)
_POSITION = re.compile(r"flaps-position\.(\d{1,6})", re.IGNORECASE)


class Stage(NamedTuple):
    """The columns of a `flaps-position.N` line, in order."""

    angle_deg: float
    limit_kt: float = NO_SPEED_LIMIT
    drag_scalar: float = 1.0
    lift_scalar: float = 1.0


@dataclass(frozen=True)
class FlapSystem:
    """One [FLAPS.N]. Stage 0 is retracted. `keys` are the stages' keys in the file that it was read from."""

    section: str
    kind: int
    lift_scalar: float
    drag_scalar: float
    stages: list[Stage]
    keys: Sequence[str] = ()

    def stage(self, handle: int) -> Stage:
        return self.stages[min(handle, len(self.stages) - 1)]


def fit_flaps(airframe: Airframe) -> list[FlapSystem]:
    """The systems whose scalars give each detent its added lift."""
    coefficient = airframe.numbers(AERODYNAMICS, "lift_coef_flaps")[0]
    detents = airframe.flaps.detents
    angles_and_lifts = {
        TRAILING_EDGE: [(detent.flap_deg, detent.added_lift - detent.slat_lift) for detent in detents],
        LEADING_EDGE: [(detent.slat_deg, detent.slat_lift) for detent in detents],
    }
    systems = []
    for number, (kind, targets) in enumerate(angles_and_lifts.items()):
        system_scalar = round(1 / math.radians(max(angle for angle, _ in targets)), 3)
        stages = [Stage(0)]
        for detent, (angle, lift) in zip(detents, targets, strict=True):
            stage_scalar = lift / (coefficient * system_scalar * math.radians(angle))
            stages.append(Stage(angle, detent.limit_kt, detent.drag_scalar, round(stage_scalar, 4)))
        systems.append(FlapSystem(f"FLAPS.{number}", kind, system_scalar, system_scalar, stages))
    return systems


def read_flaps(cfg: CfgFile) -> list[FlapSystem]:
    systems = []
    for section in filter(_SECTION.fullmatch, cfg.sections()):
        positions = {int(match[1]): match[0] for match in map(_POSITION.fullmatch, cfg.keys(section)) if match}
        keys = [positions[number] for number in sorted(positions)]
        if stages := [Stage(*cfg.numbers(section, key)[:4]) for key in keys]:
            kind = int(cfg.number(section, "type", TRAILING_EDGE))
            lift, drag = (cfg.number(section, f"{force}_scalar", 1.0) for force in ("lift", "drag"))
            systems.append(FlapSystem(section, kind, lift, drag, stages, keys))
    return systems


def handle_angles(systems: Sequence[FlapSystem]) -> list[float]:
    """The trailing-edge angle at each handle position, from retracted."""
    trailing = [system for system in systems if system.kind == TRAILING_EDGE] or systems
    count = max((len(system.stages) for system in systems), default=0)
    return [max(system.stage(handle).angle_deg for system in trailing) for handle in range(count)]


def added_by_flaps(
    scalar: Literal["lift_scalar", "drag_scalar"], coefficient: float, systems: Sequence[FlapSystem], handle: int
) -> float:
    stages = ((system, system.stage(handle)) for system in systems)
    shares: list[float] = [
        getattr(system, scalar) * math.radians(stage.angle_deg) * getattr(stage, scalar) for system, stage in stages
    ]
    return coefficient * sum(shares)
