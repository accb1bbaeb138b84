"""Runs a model on many independent states at once, one NumPy lane each."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cfm56.language.model import Model
from cfm56.language.tree import Branch
from cfm56.reference.activation import Activation, Machine
from cfm56.reference.operations import typed
from cfm56.reference.tables import TableStore


class Interpreter:
    """`taken` counts the lanes that went each way at each branch, over all runs and calls."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.taken: Counter[tuple[Branch, bool]] = Counter()
        self._tables = TableStore(model)

    def run(self, rule: str, states: NDArray[np.void]) -> NDArray[np.void]:
        """The states after a rule or sequence. Fields are named as hosts name signals."""
        before = {name: np.ascontiguousarray(states[name]) for name in self.model.host_signals}
        machine = Machine(self.model, self._tables, dict(before), len(states), self.taken)
        with np.errstate(all="ignore"):
            Activation.invoke(machine, self.model.routines[rule], [], None, len(states), 1)
        after = states.copy()
        for name, lanes in machine.signals.items():
            if lanes is not before[name]:
                after[name] = lanes
        return after

    def call(
        self,
        function: str,
        *arguments: ArrayLike,
        signals: Mapping[str, ArrayLike] | None = None,
        profile: str | None = None,
        instance: int = 1,
    ) -> NDArray[Any]:
        """A function's results. Arguments and signals broadcast; other signals keep their defaults."""
        model, routine, signals = self.model, self.model.routines[function], signals or {}
        shape = np.broadcast_shapes(*(np.shape(value) for value in (*arguments, *signals.values())))
        width = int(np.prod(shape))

        def lanes(value: Any) -> Any:
            return np.broadcast_to(value, shape).ravel() if np.ndim(value) else value

        with np.errstate(all="ignore"):
            given = {**model.defaults(profile or model.profiles[0]), **signals}
            values = {name: lanes(typed(value, model.host_signals[name].type)) for name, value in given.items()}
            operands = [lanes(typed(*pair)) for pair in zip(arguments, routine.parameters.values(), strict=True)]
            machine = Machine(model, self._tables, values, width, self.taken)
            result = Activation.invoke(machine, routine, operands, None, width, instance)
        return np.broadcast_to(result, width).reshape(shape).copy()
