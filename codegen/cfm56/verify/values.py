"""Values that are likely to tell two builds apart: a routine's own numbers, their neighbours, and the extremes."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cfm56.language import tree
from cfm56.language.model import Model, Routine
from cfm56.language.types import BOOL, FLOATS, INTEGER_RANGES, NUMBERS, EnumType, Scalar, Type, dtype_name

_COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")


def _numbers(node: tree.Node) -> Iterable[Scalar]:
    match node:
        case tree.Literal(type=type_, value=value) if type_ in NUMBERS:
            return [value]
        case tree.ConstantRef(constant=constant) if constant.type in NUMBERS:
            return constant.values
        case tree.TableRef(table=table):
            cells = (cell for grid in table.grids for row in grid.cells for cell in row)
            return [*table.values, *cells, *(point for axis in table.axes for point in axis.points)]
    return []


class Thresholds:
    """The numbers in a routine and in all that it calls."""

    def __init__(self, model: Model, routine: Routine) -> None:
        self.numbers: set[Scalar] = {0, 1}  # table cells too, which are the breakpoints of an inverse
        self._breakpoints: set[Scalar] = {0, 1}
        self._compared_with: dict[str, set[Scalar]] = defaultdict(set)
        callees = (model.routines[name] for name in routine.effects.uses if name in model.routines)
        for node in tree.walk(*(statement for each in (routine, *callees) for statement in each.body)):
            self.numbers.update(_numbers(node))
            if isinstance(node, tree.TableRef):
                self._breakpoints.update(point for axis in node.table.axes for point in axis.points)
            elif isinstance(node, tree.Binary) and node.operator in _COMPARISONS:
                parts = list(tree.walk(node))
                numbers = [number for part in parts for number in _numbers(part)]
                self._breakpoints.update(numbers)
                for part in parts:
                    if isinstance(part, tree.SignalRef | tree.LocalRef):
                        name = part.name if isinstance(part, tree.LocalRef) else part.signal.name
                        self._compared_with[name].update(numbers)

    def pool(self, name: str, type_: Type, usual: Iterable[Scalar] = ()) -> "Pool":
        """For one argument or signal; `usual` adds values that it is known to take."""
        return Pool(type_, [{0, 1, *usual, *self._compared_with[name]}, self._breakpoints, self.numbers])


class Pool:
    """Values of one type. `tiers` are sets of numbers, from the few that matter most to all."""

    def __init__(self, type_: Type, tiers: list[set[Scalar]]) -> None:
        self.type, self.dtype = type_, np.dtype(dtype_name(type_))
        self._points = [self._typed(tier) for tier in tiers]
        self._edges = [self._with_neighbours(points) for points in self._points]
        self._extremes = self._find_extremes()
        self.edges = np.concatenate([self._with_neighbours(np.unique(np.concatenate(self._points))), self._extremes])
        self.edges = self.edges if type_ in NUMBERS else self._extremes

    def draw(self, random: np.random.Generator, wild: NDArray[np.bool_]) -> NDArray[Any]:
        """A value for each lane: an extreme or any bits where `wild`, else on or between the numbers."""
        if self.type not in NUMBERS:
            return random.choice(self._extremes, len(wild))
        values = np.empty(len(wild), self.dtype)
        ways = np.where(wild, -1 - random.integers(3, size=len(wild)), random.integers(8, size=len(wild)))
        for way in range(-3, 8):
            lanes = np.flatnonzero(ways == way)
            values[lanes] = self._draw_one_way(random, way, len(lanes))
        return values

    def _draw_one_way(self, random: np.random.Generator, way: int, count: int) -> NDArray[Any]:
        if way == -1:
            return np.frombuffer(random.bytes(count * self.dtype.itemsize), self.dtype)
        if way < 0:
            return random.choice(self._extremes, count)
        tier = max(way // 2 - 1, 0)  # the first tier gets half of all draws
        if way % 2 or self.type not in FLOATS:
            return random.choice(self._edges[tier] if way != 1 else self._points[0], count)
        points = self._points[tier].astype(np.float64)
        with np.errstate(all="ignore"):
            points = np.concatenate([[points[0] * 1.5 - 1], points, [points[-1] * 1.5]])
            between: NDArray[Any] = np.interp(random.uniform(0, len(points) - 1, count), range(len(points)), points)
            return between.astype(self.dtype)

    def _typed(self, numbers: set[Scalar]) -> NDArray[Any]:
        if self.type in FLOATS:
            with np.errstate(over="ignore"):
                return np.unique(np.array([float(number) for number in numbers]).astype(self.dtype))
        low, high = INTEGER_RANGES.get(self.type, (0, 1))
        return np.unique(np.array([int(number) for number in numbers if low <= number <= high], self.dtype))

    def _with_neighbours(self, points: NDArray[Any]) -> NDArray[Any]:
        if self.type in FLOATS:
            with np.errstate(over="ignore"):
                return np.concatenate([points, np.nextafter(points, -np.inf), np.nextafter(points, np.inf)])
        return np.concatenate([points, points - 1, points + 1]) if self.type in NUMBERS else points

    def _find_extremes(self) -> NDArray[Any]:
        if isinstance(self.type, EnumType):
            return np.array(list(self.type.members.values()), self.dtype)
        if self.type == BOOL:
            return np.array([False, True])
        if self.type in FLOATS:
            limits = np.finfo(self.dtype)
            sizes = np.array([0, 1, limits.smallest_normal, 2**31, 1e30, limits.max, np.inf, np.nan], self.dtype)
            return np.concatenate([sizes, -sizes])
        low, high = INTEGER_RANGES[self.type]
        return np.array([low, low + 1, high // 2, high // 2 + 1, high - 1, high], self.dtype)
