"""Weighted least squares over the anchors and the data, with every row kept rising."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
from scipy.optimize import least_squares

from cfm56.reference import Interpreter

from .atmosphere import Floats
from .observations import Observations, egt_observations, fuel_flow_observations, thrust_observations
from .recipe import Anchor, Formula, Recipe
from .surface import Surface

SLOPE_WEIGHT = 100  # for a segment that lacks the whole of the least slope
DECIMALS = 3


def fit_all(recipe: Recipe, folder: Path, spec: Interpreter) -> dict[str, Formula]:
    """Thrust comes first, because fuel flow is measured against N1 but tabulated against thrust."""
    thrust = Surface(recipe.thrust)
    thrust_formula = fit_surface(thrust, [*recipe.thrust.anchors, *_points(thrust_observations(folder))])

    def at_thrust(point: Anchor) -> Anchor:
        if point.is_thrust:
            return point
        return point.model_copy(update={"at": thrust.value(thrust_formula, point.at, 0, point.mach) / 1000})

    flows = [*recipe.fuel_flow.anchors, *_points(fuel_flow_observations(folder, spec))]
    return {
        "thrust": thrust_formula,
        "egt": fit_surface(Surface(recipe.egt), [*recipe.egt.anchors, *_points(egt_observations(folder))]),
        "fuel_flow": fit_surface(Surface(recipe.fuel_flow), [at_thrust(point) for point in flows]),
    }


def _points(sets: Iterable[Observations]) -> list[Anchor]:
    return [
        Anchor(at=cn1, altitude=altitude, mach=mach, value=value, within=within)
        for s in sets
        for cn1, altitude, mach, value, within in zip(s.cn1, s.altitude, s.mach, s.value, s.within, strict=True)
    ]


def fit_surface(surface: Surface, points: list[Anchor]) -> Formula:
    terms = np.array([surface.terms_at(p.at, p.altitude, p.mach) / p.within for p in points])
    targets = np.array([p.value / p.within for p in points])
    slopes = surface.slope_terms() / surface.recipe.least_slope

    def misses(coefficients: Floats) -> Floats:
        return np.concatenate([terms @ coefficients - targets, SLOPE_WEIGHT * np.minimum(slopes @ coefficients - 1, 0)])

    def gradient(coefficients: Floats) -> Floats:
        return np.concatenate([terms, SLOPE_WEIGHT * slopes * (slopes @ coefficients < 1)[:, None]])

    start = np.linalg.lstsq(terms, targets)[0]
    solution = least_squares(misses, start, gradient, x_scale="jac", ftol=1e-14, xtol=1e-14).x
    return {term: round(float(c), DECIMALS) for term, c in zip(surface.recipe.terms, solution, strict=True)}
