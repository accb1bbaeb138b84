"""Lays a model out as C++ headers. The printers write the code; the templates only arrange it."""

import re
import textwrap
from collections import defaultdict
from functools import lru_cache
from pathlib import Path, PurePosixPath

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from cfm56.emitter import layout, spelling
from cfm56.emitter.guides import guide
from cfm56.emitter.routines import RoutinePrinter
from cfm56.language import types
from cfm56.language.model import Cells, Model, Routine

GENERATED_MARK = "Generated from the spec by `cfm56 generate`. Do not edit."


def template_environment(folder: Path) -> Environment:
    """Jinja for generated text, with undefined names as errors."""
    environment = Environment(
        loader=FileSystemLoader(folder),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals.update(banner=f"// {GENERATED_MARK}", generated_mark=GENERATED_MARK)
    environment.filters.update(
        identifier=spelling.identifier,
        comment=spelling.comment,
        string_literal=spelling.string_literal,
        cells=_cells,
        guide=guide,
    )
    return environment


TEMPLATES = Path(__file__).parent / "templates"


def emit_model(model: Model) -> dict[str, str]:
    """The model's headers by path, all in a folder named after it. A base model is emitted separately."""
    return dict(_headers(model))


@lru_cache(maxsize=4)  # the core and the gauge ask for the same headers
def _headers(model: Model) -> dict[str, str]:
    routines_by_header: dict[str, list[Routine]] = defaultdict(list)
    for routine in sorted(model.routines.values(), key=lambda routine: (routine.file, routine.location)):
        if model.owns(routine.name):
            routines_by_header[_header_path(routine.file)].append(routine)
    offsets, end = layout.field_offsets(model)
    context = {
        "model": model,
        "types": types,
        "print": RoutinePrinter(model),
        "routines_by_header": routines_by_header,
        "fields": layout.own_fields(model),
        "offsets": offsets,
        "state_size": layout.state_size(model),
        "padding": layout.state_size(model) - end,
        "host_functions": layout.host_functions(model),
    }
    templates = template_environment(TEMPLATES)
    names = ["model.hpp", "state.hpp", "data.hpp", "dispatch.hpp", *([] if model.base else ["support.hpp"])]
    files = {name: templates.get_template(f"{name}.j2").render(context) for name in names}
    for header, routines in routines_by_header.items():
        files[header] = templates.get_template("routines.hpp.j2").render(context, routines=routines)
    return {f"{model.name}/{name}": text for name, text in files.items()}


def _header_path(yaml_file: str) -> str:
    stem = str(PurePosixPath(yaml_file).with_suffix("")).lower()
    return f"routines/{re.sub(r'[^a-z0-9]+', '_', stem)}.hpp"


def _cells(cells: Cells, type_: types.Type = types.F32) -> str:
    return "\n    ".join(textwrap.wrap(", ".join(spelling.number(cell, type_) for cell in cells), 200))
