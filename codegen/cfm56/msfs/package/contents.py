"""What goes into a package, before any of it is on disk."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib.metadata import version
from pathlib import Path
from typing import Any

import jinja2

from cfm56.errors import InputError, Location
from cfm56.msfs.installed import MANIFEST, payload_files, read_json_object

_TEMPLATE_SUFFIX = ".j2"


@dataclass(frozen=True)
class Payload:
    """What the build hands over. The mappings go from a relative path, with `/`, to its content.

    `developer_files` go in the plain package's developer folder. `module_files` go at the root of every
    package, which is where a module's `.\\` points. `gauge_for_valves` builds the gauge for an aircraft's
    engine valves, unless the settings name them.
    """

    gauge_wasm: bytes
    standalone_wasm: bytes
    engines_cfg: str
    developer_files: Mapping[str, str | bytes] = field(default_factory=dict)
    module_files: Mapping[str, str | bytes] = field(default_factory=dict)
    gauge_for_valves: Callable[[Sequence[int]], bytes] | None = None


@dataclass(frozen=True)
class Contents:
    """`files` holds neither manifest.json nor layout.json."""

    name: str
    manifest: dict[str, Any]
    files: dict[str, bytes]
    changes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def as_files(contents: Mapping[str, str | bytes], folder: str = "") -> dict[str, bytes]:
    return {folder + name: each.encode() if isinstance(each, str) else each for name, each in contents.items()}


def base_manifest(sources: Path) -> dict[str, Any]:
    return {"package_version": version("cfm56"), **read_json_object(sources / MANIFEST)}


def source_files(folder: Path, **values: object) -> dict[str, bytes]:
    """A folder of the package's sources: each .j2 file is filled in and every other one copied."""
    environment = jinja2.Environment(undefined=jinja2.StrictUndefined, trim_blocks=True, keep_trailing_newline=True)
    files = {}
    for name, path in payload_files(folder).items():
        if not name.endswith(_TEMPLATE_SUFFIX):
            files[name] = path.read_bytes()
            continue
        try:
            template = environment.from_string(path.read_text(encoding="utf-8-sig"))
            text = template.render(version=version("cfm56"), **values)
        except (jinja2.TemplateError, UnicodeDecodeError) as error:
            raise InputError(str(error), Location(str(path), getattr(error, "lineno", 0))) from error
        files[name.removesuffix(_TEMPLATE_SUFFIX)] = text.encode("utf-8", "replace")
    return files
