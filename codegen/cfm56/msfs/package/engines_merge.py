"""Our engines.cfg merged into an aircraft's."""

import re
from dataclasses import dataclass

from cfm56.language.validation import parse_number
from cfm56.msfs.cfg import CfgFile
from cfm56.msfs.package.aircraft import UnsupportedAircraftError

_GENERAL = "GENERALENGINEDATA"
_JET = 1
_POSITION = re.compile(r"engine\.\d+", re.IGNORECASE)
_INSTALLATION = re.compile(r"(engine|thrustanglespitchheading)\.\d+", re.IGNORECASE)
_LONGEST_SHOWN = 40


@dataclass(frozen=True)
class MergedEngines:
    cfg: CfgFile
    changes: list[str]
    kept: list[str]


def merge_engines(theirs: CfgFile, ours: CfgFile) -> MergedEngines:
    """Set every key of ours, except where the engines sit and point and the file's version."""
    _require_twin_jet(theirs)
    merged, changes = theirs, []
    taken: set[tuple[str, str]] = set()
    for section in ours.sections():
        if section.lower() == "version" and theirs.has_section(section):
            continue
        for entry in ours.entries(section):
            if _INSTALLATION.fullmatch(entry.key):
                continue
            taken.add((section.lower(), entry.key.lower()))
            old = [repeat.value for repeat in theirs.repeats(section, entry.key)]
            differing = [value for value in old if _meaning(value) != _meaning(entry.value)]
            if differing or not old:
                merged = merged.with_value(section, entry.key, entry.value)
                before = _shown(differing[-1]) if old else "(absent)"
                changes.append(f"[{section}] {entry.key}: {before} -> {_shown(entry.value)}")
    kept = [
        f"[{section}] {entry.key}"
        for section in theirs.sections()
        for entry in theirs.entries(section)
        if (section.lower(), entry.key.lower()) not in taken
    ]
    return MergedEngines(merged, changes, kept)


def _require_twin_jet(theirs: CfgFile) -> None:
    location = theirs.locate(_GENERAL, "engine_type")
    if not theirs.has_section(_GENERAL):
        raise UnsupportedAircraftError(f"there is no [{_GENERAL}]; the file may be encrypted", location)
    if theirs.number(_GENERAL, "engine_type", default=0) != _JET:
        found = theirs.get(_GENERAL, "engine_type") or "absent"
        raise UnsupportedAircraftError(f"engine_type is {found}, but these are jet engines ({_JET})", location)
    count = sum(1 for entry in theirs.entries(_GENERAL) if _POSITION.fullmatch(entry.key))
    if count != 2:
        raise UnsupportedAircraftError(
            f"the aircraft has {count} engine{'s' * (count != 1)} (Engine.N), and the gauge drives two",
            theirs.locate(_GENERAL, "Engine.0"),
        )


def _meaning(value: str) -> list[float | str]:
    """A value without its spacing and its way of writing numbers."""
    parts: list[float | str] = []
    for part in re.split(r"([,:])", value):
        try:
            parts.append(parse_number(part))
        except ValueError:
            parts.append(part.strip())
    return parts


def _shown(value: str) -> str:
    return value if len(value) <= _LONGEST_SHOWN else value[:_LONGEST_SHOWN] + "..."
