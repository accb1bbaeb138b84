"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

SpecOption = Annotated[
    Path | None,
    typer.Option("--spec", metavar="DIR", help="The spec folder. Default: ./spec, else the installed copy."),
]
