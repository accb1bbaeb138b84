"""Lift and drag coefficients from a flight_model.cfg. docs/reference/airframe.md gives the formulas and their sources.

MSFS fits its surfaces to these coefficients when it loads an aircraft, so the wing's incidence and twist do not count.
"""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from cfm56.airframe.balance import positive_number
from cfm56.airframe.figures import AERODYNAMICS, GEOMETRY, TUNING
from cfm56.airframe.flaps import added_by_flaps, handle_angles, read_flaps
from cfm56.atmosphere import FOOT_M, GRAVITY_M_S2, KNOT_M_S, SEA_LEVEL_KG_M3, Floats
from cfm56.msfs.cfg import CfgFile
from cfm56.msfs.turbine_tables import Curve, Values

LIFT_TABLE = "lift_coef_aoa_table"
_LOWEST_FLOWN_RAD = -0.5


def _by_mach(cfg: CfgFile, key: str, default: float) -> Curve:
    return Curve(*cfg.table_1d(AERODYNAMICS, key)) if cfg.get(AERODYNAMICS, key) else Curve([0], [default])


@dataclass(frozen=True)
class Lift:
    """`angles` and `clean` are the lift table's rise to its peak. The lists go by the flap handle, from retracted."""

    area_ft2: float
    angles: Floats
    clean: Floats
    by_mach: Curve
    ground_effect: Curve
    flap_deg: list[float]
    flap_lift: list[float]

    @classmethod
    def read(cls, cfg: CfgFile) -> "Lift":
        angles, lifts = cfg.table_1d(AERODYNAMICS, LIFT_TABLE)
        lifts = lifts * cfg.number(TUNING, "cruise_lift_scalar", 1.0)
        first = peak = int(lifts.argmax())
        while first and lifts[first - 1] < lifts[first] and angles[first - 1] > _LOWEST_FLOWN_RAD:
            first -= 1
        systems = read_flaps(cfg)
        coefficient = cfg.number(AERODYNAMICS, "lift_coef_flaps") if systems else 0.0
        flap_deg = handle_angles(systems) or [0.0]
        flap_lift = [added_by_flaps("lift_scalar", coefficient, systems, handle) for handle in range(len(flap_deg))]
        for handle, added in enumerate(flap_lift):
            if lifts[peak] + added <= 0:
                raise cfg.error(f"the wing has no lift at flap position {handle}", AERODYNAMICS, LIFT_TABLE)
        rise = slice(first, peak + 1)
        by_mach = _by_mach(cfg, "lift_coef_mach_table", 1), _by_mach(cfg, "lift_coef_ground_effect_mach_table", 1)
        return cls(
            positive_number(cfg, GEOMETRY, "wing_area"), angles[rise], lifts[rise], *by_mach, flap_deg, flap_lift
        )

    def max_lift(self, handle: int) -> float:
        return float(self.clean[-1]) + self.flap_lift[handle]

    def stall_kt(self, mass_kg: float, handle: int) -> float:
        """The equivalent airspeed at 1 g."""
        lift_area = self.area_ft2 * FOOT_M**2 * self.max_lift(handle)
        return math.sqrt(2 * mass_kg * GRAVITY_M_S2 / (SEA_LEVEL_KG_M3 * lift_area)) / KNOT_M_S

    def angle_of_attack(self, lift: ArrayLike, mach: Values, handle: int) -> Floats:
        """In radians, and NaN beyond the stall. Below the table's rise, its first slope carries on."""
        clean = (np.asarray(lift) - self.flap_lift[handle]) / self.by_mach(mach)
        if len(self.angles) < 2:
            return np.full(np.shape(clean), np.nan)
        slope = (self.clean[1] - self.clean[0]) / (self.angles[1] - self.angles[0])
        below = np.minimum(clean - self.clean[0], 0) / slope
        return np.asarray(np.interp(clean, self.clean, self.angles, right=np.nan) + below)


@dataclass(frozen=True)
class Polar:
    """The lists go by the flap handle."""

    zero_lift: float
    by_mach: Curve
    parasite_scalar: float
    induced_factor: float
    gear: float
    flap_drag: list[float]
    lift_at_least_drag: list[float]

    @classmethod
    def read(cls, cfg: CfgFile, lift: Lift) -> "Polar":
        aspect_ratio = positive_number(cfg, GEOMETRY, "wing_span") ** 2 / lift.area_ft2
        efficiency = positive_number(cfg, GEOMETRY, "oswald_efficiency_factor")
        systems = read_flaps(cfg)
        per_radian = cfg.number(AERODYNAMICS, "drag_coef_flaps") if systems else 0.0
        clean, extended = (cfg.number(AERODYNAMICS, f"lift_coef_at_drag_zero{end}", 0.0) for end in ("", "_flaps"))
        free_share = 1 - cfg.number(TUNING, "flap_induced_drag_scalar", 1.0)
        travel = max(lift.flap_deg) or 1
        return cls(
            zero_lift=cfg.number(AERODYNAMICS, "drag_coef_zero_lift"),
            by_mach=_by_mach(cfg, "drag_coef_zero_lift_mach_tab", 0),
            parasite_scalar=cfg.number(TUNING, "parasite_drag_scalar", 1.0),
            induced_factor=cfg.number(TUNING, "induced_drag_scalar", 1.0) / (math.pi * aspect_ratio * efficiency),
            gear=cfg.number(AERODYNAMICS, "drag_coef_gear", 0.0),
            flap_drag=[
                added_by_flaps("drag_scalar", per_radian, systems, handle) for handle in range(len(lift.flap_deg))
            ],
            lift_at_least_drag=[
                clean + (extended - clean) * degrees / travel + free_share * added
                for degrees, added in zip(lift.flap_deg, lift.flap_lift, strict=True)
            ],
        )

    def drag(self, lift: Values, mach: Values, handle: int, *, gear_down: bool = False) -> Values:
        parasite = self.parasite_scalar * (self.zero_lift + self.by_mach(mach))
        induced = self.induced_factor * (lift - self.lift_at_least_drag[handle]) ** 2
        return parasite + induced + self.flap_drag[handle] + gear_down * self.gear
