"""Cross-checks every step that a scenario makes."""

import copy
from collections.abc import Callable, Sequence
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from cfm56.runtime.core import Core, States
from cfm56.runtime.crosscheck.bits import join
from cfm56.runtime.crosscheck.checker import LANES, Checker
from cfm56.runtime.scenario import CoreBackend, Scenario, play
from cfm56.runtime.scenario.conditions import Condition
from cfm56.runtime.spec import Spec


class _Steps:
    """Stands in for the core, and gathers its steps until there are enough to check at once."""

    def __init__(self, checker: Checker) -> None:
        self._checker = checker
        self.initial_states = checker.core.initial_states
        self.scenario, self.frame = "", 0
        self._waiting: dict[str, list[tuple[States, States, str, int]]] = {}

    def run(self, state: States, frames: int, *arguments: Any, entry: str | None = None, **options: Any) -> States:
        after = self._checker.core.run(state, frames, *arguments, entry=entry, **options)
        if entry:  # frames are added by the back end, which alone knows how many of them it keeps
            self.add(entry, state, after)
        return after

    def add(self, entry: str, start: States, rows: States) -> None:
        parts = self._waiting.setdefault(entry, [])
        parts.append((join([start, rows[:-1]]), join([rows]), self.scenario, self.frame))
        if sum(len(part[0]) for part in parts) >= LANES:
            self.check()

    def check(self) -> None:
        for entry, parts in self._waiting.items():
            places = [(name, frame + row) for rows, _, name, frame in parts for row in range(len(rows))]
            step = "" if entry == self._checker.model.entries[0] else f"{entry} before "

            def where(row: int, step: str = step, places: list[tuple[str, int]] = places) -> str:
                return f"{step}frame {places[row][1] + 1:,} of {places[row][0]}"

            self._checker.check_steps(entry, join([p[0] for p in parts]), where, join([p[1] for p in parts]))
        self._waiting.clear()


class _WatchedBackend(CoreBackend):
    def __init__(self, spec: Spec, scenario: Scenario, steps: _Steps) -> None:
        steps.scenario, steps.frame = scenario.name, 0
        watched = copy.copy(spec)
        watched.core = cast(Core, steps)
        super().__init__(watched, scenario)
        self._steps, self._frame_entry = steps, spec.model.entries[0]

    def advance(self, frames: int, until: Sequence[Condition]) -> NDArray[np.void]:
        start = self.now()
        rows = super().advance(frames, until)
        self._steps.add(self._frame_entry, start, rows)
        self._steps.frame += len(rows)
        return rows


def check_scenarios(
    checker: Checker, spec: Spec, scenarios: Sequence[Scenario], advance: Callable[[float], None]
) -> None:
    steps = _Steps(checker)
    for scenario in scenarios:
        for trace in play(scenario, _WatchedBackend(spec, scenario, steps)):
            advance(len(trace))
    steps.check()
