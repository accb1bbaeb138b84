"""The tool's two files: the recipe, and the coefficients that a fit derives from it."""

from pathlib import Path

import yaml
from pydantic import RootModel

from cfm56.files import write_if_changed
from cfm56.language.documents import read_document
from cfm56.language.validation import Number, Schema, validate

RECIPE_FILE = Path(__file__).with_name("recipe.yaml")
COEFFICIENTS_FILE = Path(__file__).with_name("coefficients.yaml")

Formula = dict[str, float]
"""The coefficient of each term."""


class Anchor(Schema):
    at: Number
    altitude: Number = 0
    mach: Number = 0
    value: Number
    within: Number
    is_thrust: bool = False


class SurfaceRecipe(Schema):
    """`machs` has the rows at each altitude; `high_columns` serve above the first of them."""

    columns: list[Number]
    high_columns: list[Number] | None = None
    machs: dict[Number, list[Number]]
    terms: list[str]
    least_slope: Number
    anchors: list[Anchor]

    def columns_at(self, altitude: float) -> list[float]:
        return self.high_columns if self.high_columns and altitude >= max(self.machs) else self.columns


class Recipe(Schema):
    thrust: SurfaceRecipe
    egt: SurfaceRecipe
    fuel_flow: SurfaceRecipe


def read_recipe() -> Recipe:
    return validate(read_document(RECIPE_FILE), Recipe)


def read_coefficients() -> dict[str, Formula]:
    return validate(read_document(COEFFICIENTS_FILE), RootModel[dict[str, dict[str, Number]]]).root


def write_coefficients(formulas: dict[str, Formula]) -> None:
    heading = "# The coefficient of each term. Written by `python -m tools.estimate_tables fit DATA`.\n"
    write_if_changed(COEFFICIENTS_FILE, (heading + yaml.safe_dump(formulas, sort_keys=False)).encode("utf-8"))
