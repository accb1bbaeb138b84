"""Holds one model's builds against its reference. Every method raises MismatchError at the first difference."""

import dataclasses
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any, Protocol

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cfm56.emitter import emit_model
from cfm56.language.model import Model
from cfm56.reference import Interpreter
from cfm56.runtime.core import Core, States, core_sources
from cfm56.runtime.crosscheck.bits import differs, first_difference, take
from cfm56.runtime.crosscheck.mismatch import Case, CrossCheckError, MismatchError, Values

LANES = 16_384
"""States to give the reference at once: it costs about the same for one as for a thousand."""


class Build(Protocol):
    def initial_states(self, profile: str | None = None) -> States: ...

    def run_each(self, states: States, *, entry: str | None = None) -> States: ...

    def call(
        self, function: str, *arguments: ArrayLike, signals: Mapping[str, ArrayLike] | None = None, instance: int = 1
    ) -> NDArray[Any]: ...


BuildMaker = Callable[[Model, Mapping[str, str]], Build]


class Checker:
    """`sources` replaces the generated C++; `more_builds` are compared as well as wasm."""

    def __init__(
        self, model: Model, sources: Mapping[str, str] | None = None, more_builds: Mapping[str, BuildMaker] = {}
    ) -> None:
        self.model = model
        self.reference = Interpreter(model)
        self.compared: Counter[str] = Counter()  # steps and calls, by routine
        self._sources = sources or core_sources(model)
        self.core = Core(model, self._sources)
        self._makers: dict[str, BuildMaker] = {"wasm": Core, **more_builds}
        self.builds: dict[str, Build] = {"wasm": self.core}
        self.builds |= {name: make(model, self._sources) for name, make in more_builds.items()}

    def check_initial_states(self) -> None:
        for profile in self.model.profiles:
            expected = np.zeros(1, self.core.dtype)
            for name, value in self.model.defaults(profile).items():
                expected[name] = value
            for build_name, build in self.builds.items():
                found = build.initial_states(profile)
                if difference := first_difference(expected, found):
                    name = difference[1]
                    raise CrossCheckError(
                        f"mismatch in the initial state of the profile {profile}: {name} is"
                        f" {expected[name][0]!s} in the spec and {found[name][0]!s} in {build_name}"
                    )

    def check_steps(
        self, entry: str, before: States, where: Callable[[int], str], wasm_after: States | None = None
    ) -> States:
        """One step from each state, whose results it gives. `where` describes a state by its position."""
        expected = self.reference.run(entry, before)
        for name, build in self.builds.items():
            found = wasm_after if name == "wasm" and wasm_after is not None else build.run_each(before, entry=entry)
            if difference := first_difference(expected, found):
                row, variable = difference
                state = take(before, [row])
                case = Case(self.model, entry, {signal: state[signal] for signal in self.model.host_signals})
                at_end = (entry, variable, take(expected, [row]), take(found, [row]))
                rule, variable, wanted, got = self._first_differing_rule(name, entry, state) or at_end
                raise MismatchError(where(row), name, variable, wanted[variable], got[variable], case, rule)
        self.compared[entry] += len(before)
        return expected

    def check_calls(self, function: str, arguments: Values, signals: Values, instance: int = 1) -> None:
        """One call for each position in the arrays."""
        expected = self.reference.call(function, *arguments.values(), signals=signals, instance=instance).ravel()
        for name, build in self.builds.items():
            found = build.call(function, *arguments.values(), signals=signals, instance=instance).ravel()
            if len(rows := np.flatnonzero(differs(expected, found))):
                row = rows[:1]
                one_call = ({key: lanes[row] for key, lanes in values.items()} for values in (signals, arguments))
                case = Case(self.model, function, next(one_call), next(one_call), instance)
                raise MismatchError("a function call", name, "the result", expected[row], found[row], case, function)
        self.compared[function] += len(expected)

    def _first_differing_rule(self, build: str, entry: str, state: States) -> tuple[str, str, States, States] | None:
        """Rebuilds the same C++ with every rule as an entry, and gives each the state that it met in the reference."""
        steps = self.reference.rules_run(entry, state)
        opened = dataclasses.replace(self.model, entries=tuple(dict.fromkeys(rule for rule, _ in steps)))
        dispatch = f"{self.model.name}/dispatch.hpp"
        probe = self._makers[build](opened, {**self._sources, dispatch: emit_model(opened)[dispatch]})
        for rule, met in steps:
            expected, found = self.reference.run(rule, met), probe.run_each(met, entry=rule)
            if difference := first_difference(expected, found):
                return rule, difference[1], expected, found
        return None
