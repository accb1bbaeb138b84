"""A difference between a build and the reference, and the file that replays it."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

import numpy as np
import yaml
from numpy.typing import NDArray
from pydantic import Field

from cfm56.files import write_if_changed
from cfm56.language.model import Model
from cfm56.language.validation import Schema, WholeNumber
from cfm56.runtime.crosscheck.bits import bit_patterns, differs

Values = dict[str, NDArray[Any]]


class CrossCheckError(Exception):
    """A build did not do what the reference does."""


@dataclass(frozen=True)
class Case:
    """One step of an entry or one call of a function. Each array holds one value."""

    model: Model
    routine: str
    signals: Values  # the others are at their defaults
    arguments: Values = field(default_factory=dict)
    instance: int = 1


class MismatchError(CrossCheckError):
    def __init__(
        self, where: str, build: str, variable: str, expected: NDArray[Any], found: NDArray[Any], case: Case, rule: str
    ) -> None:
        routine = case.model.routines[rule]
        lines = [
            f"mismatch in {where}",
            f"  {'variable':10} {variable}",
            f"  {routine.kind:10} {rule} ({routine.location})",
            *(f"  {'argument':10} {name} = {_shown(value)}" for name, value in case.arguments.items()),
            f"  {'reference':10} {_shown(expected)}",
            f"  {build:10} {_shown(found)}",
        ]
        super().__init__("\n".join(lines))
        self.case, self.variable, self.rule = case, variable, rule


class ReplayFile(Schema):
    """Values are bit patterns in hexadecimal."""

    replay_format: Literal["1"]
    model: str
    routine: str
    instance: WholeNumber = 1
    arguments: dict[str, str] = Field(default_factory=dict)
    signals: dict[str, str] = Field(default_factory=dict)


def write_replay(path: Path, case: Case) -> None:
    defaults = case.model.defaults(case.model.profiles[0])
    changed = {n: v for n, v in case.signals.items() if differs(np.array([defaults[n]], v.dtype), v)[0]}
    head = {"replay_format": 1, "model": case.model.name, "routine": case.routine, "instance": case.instance}
    lines = [yaml.safe_dump(head, sort_keys=False)]
    for section, values in (("arguments", case.arguments), ("signals", changed)):
        lines += [f"{section}:\n", *(f"  {name}: {_hex(value)}  # {value[0]!s}\n" for name, value in values.items())]
    write_if_changed(path, "".join(lines).encode())


def _hex(value: NDArray[Any]) -> str:
    return f"0x{int(bit_patterns(value)[0]):0{2 * value.itemsize}x}"


def _shown(value: NDArray[Any]) -> str:
    return f"{_hex(value)} ({value[0]!s})"
