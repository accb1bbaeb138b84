"""A table as a sum of terms, each a product of powers such as `M^2 n`."""

from dataclasses import dataclass

import numpy as np
from scipy.interpolate import make_interp_spline

from .atmosphere import Floats, pressure_ratio, temperature_ratio
from .recipe import Formula, SurfaceRecipe


@dataclass(frozen=True)
class Surface:
    recipe: SurfaceRecipe

    def terms(self, altitude: float, mach: float) -> Floats:
        """The terms along one row: a line for each column of the table."""
        x = np.array(self.recipe.columns_at(altitude))
        variables = {
            "1": 1.0,
            "n": x / 100,  # where the columns are corrected N1 in %
            "t": x / 25,  # where they are thrust in 1,000 lbf
            "M": mach,
            "high": float(altitude >= max(self.recipe.machs)),
            "s": pressure_ratio(altitude) * np.sqrt(temperature_ratio(altitude)),
            "thin": 1 - pressure_ratio(altitude),
            # At rest no thrust means no engine; in motion the engine still has its ram drag to overcome.
            "stopped": (x == 0) * np.exp(-mach / 0.15),
        }
        products = np.ones((len(x), len(self.recipe.terms)))
        for place, term in enumerate(self.recipe.terms):
            for factor in term.split():
                name, _, power = factor.partition("^")
                products[:, place] *= np.power(variables[name], int(power or 1))
        return products

    def terms_at(self, x: float, altitude: float, mach: float) -> Floats:
        """The terms as the table gives them: straight between its columns, and continued beyond."""
        line = make_interp_spline(self.recipe.columns_at(altitude), self.terms(altitude, mach), k=1)
        return np.asarray(line(x), dtype=np.float64)

    def slope_terms(self) -> Floats:
        """The terms of the slope of every segment of every row."""
        return np.concatenate(
            [
                np.diff(self.terms(altitude, mach), axis=0) / np.diff(self.recipe.columns_at(altitude))[:, None]
                for altitude, machs in self.recipe.machs.items()
                for mach in machs
            ]
        )

    def row(self, formula: Formula, altitude: float, mach: float) -> Floats:
        return self.terms(altitude, mach) @ self._coefficients(formula)

    def value(self, formula: Formula, x: float, altitude: float, mach: float) -> float:
        return float(self.terms_at(x, altitude, mach) @ self._coefficients(formula))

    def _coefficients(self, formula: Formula) -> Floats:
        return np.array([formula[term] for term in self.recipe.terms])
