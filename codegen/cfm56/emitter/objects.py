"""The headers of one object file: only the routines that it needs, and none of the model's numbers."""

from collections.abc import Collection, Container, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from cfm56.emitter.layout import host_functions
from cfm56.emitter.routines import RoutinePrinter
from cfm56.emitter.sources import render_headers
from cfm56.emitter.values import own_values
from cfm56.language import tree
from cfm56.language.model import Model, Routine, Signal
from cfm56.language.types import TABLE_VIEWS

_LARGE_FUNCTION = 800  # nodes, with those of its small callees; the compiler would not inline it anyway


def shape_of(model: Model, routines: Iterable[str], data: Container[str] | None = None) -> object:
    """All that the C++ of these routines depends on, but for what the model's block of values holds."""
    header = (model.name, model.instance_name, model.instance_count, model.profiles, model.entries)
    enums = [(enum.name, enum.members) for enum in model.enums.values()]
    signals = [(_signal_shape(model, signal), signal.per_instance) for signal in model.signals.values()]
    values = [(s.name, str(s.type), s.is_array, [*map(len, s.rows)]) for s in own_values(model, data)]
    return header, enums, signals, values, [model.facts[name] for name in routines]


def _signal_shape(model: Model, signal: Signal) -> object:
    constant = signal.default_constant
    return (signal.host_names, signal.type.name, constant.name) if constant else model.facts[signal.name]


@lru_cache(maxsize=4)
def object_roots(model: Model) -> list[list[str]]:
    """The routines that other objects can call, by the object that holds them: the entries, and large functions.

    A small function that calls a large one is left to be inlined, as a call costs more than its own work.
    """
    sizes, large = dict[str, int](), []
    for name, routine in model.routines.items():
        nodes = tree.walk(*routine.body)
        sizes[name] = sum(1 + sizes[node.routine.name] if isinstance(node, tree.Call) else 1 for node in nodes)
        takes_table = any(type_ in TABLE_VIEWS for type_ in routine.parameters.values())
        if routine.kind == "function" and sizes[name] >= _LARGE_FUNCTION and not takes_table:
            large += [name] if model.owns(name) and name not in model.entries else []
            sizes[name] = 0
    return [roots for roots in (list(model.entries), sorted(large)) if roots]


@lru_cache(maxsize=4096)
def _references(routine: Routine) -> tuple[set[str], set[str]]:
    """The routines that its own body calls, and the constants and tables that it reads."""
    nodes = list(tree.walk(*routine.body))
    constants = {node.constant.name for node in nodes if isinstance(node, tree.ConstantRef)}
    tables = {node.table.name for node in nodes if isinstance(node, tree.TableRef)}
    return {node.routine.name for node in nodes if isinstance(node, tree.Call)}, constants | tables


@lru_cache(maxsize=4)
def _linked(model: Model) -> list[str]:
    return [name for roots in object_roots(model) for name in roots]


@lru_cache(maxsize=4)
def _signatures(model: Model) -> list[str]:
    return [RoutinePrinter(model).signature(model.routines[name]) for name in _linked(model)]


class _ObjectPrinter(RoutinePrinter):
    def linkage(self, routine: Routine) -> str:
        if routine.name in _linked(self.model):
            return "extern"
        if routine.kind == "sequence":  # one function of all the rules would take twice as long to compile
            return "[[gnu::noinline]] static inline"
        # Inlined, a rule's instance is a constant. Rules within rules would double the code at each level.
        callees = (self.model.routines[name] for name in _references(routine)[0])
        if routine.for_each and all(callee.kind == "function" for callee in callees):
            return "[[gnu::always_inline]] static inline"
        return super().linkage(routine)


@dataclass(frozen=True)
class ObjectPlan:
    """A routine that is no root of an object is compiled wherever it is used."""

    model: Model
    defined: frozenset[str]
    data: frozenset[str]  # the constants and tables that they read

    @classmethod
    def reaching(cls, model: Model, roots: Collection[str], *, holds_roots: bool) -> Self:
        """Roots are routines, constants and tables. Without `holds_roots`, those of other objects stay there."""
        linked = {name for each in model.lineage for name in _linked(each)}
        defined = (model.routines.keys() & roots) - (set() if holds_roots else linked)
        data, waiting = {*roots} - model.routines.keys(), list(defined)
        while waiting:
            callees, read = _references(model.routines[waiting.pop()])
            data |= read
            waiting += callees - linked - defined
            defined |= callees - linked
        return cls(model, frozenset(defined), frozenset(data))

    def shape(self) -> object:
        """Equal shapes give the same object."""
        callable_ = {*self.defined, *_linked(self.model)}
        numbers = [
            (i, function.name) for i, function in enumerate(host_functions(self.model)) if function.name in callable_
        ]
        return numbers, [(shape_of(each, self._own(each), self.data), _signatures(each)) for each in self.model.lineage]

    def headers(self) -> dict[str, str]:
        """In place of those of `emit_model`, for the model and its base."""
        headers: dict[str, str] = {}
        for each in self.model.lineage:
            own, linked = self._own(each), _linked(each)
            defined = [each.routines[name] for name in own]
            declared = [each.routines[name] for name in dict.fromkeys([*linked, *own])]
            headers |= render_headers(
                each,
                {"routines.hpp": defined} if defined else {},
                print=_ObjectPrinter(each),
                declared=[declared],
                linked_data=self.data,
                defined={*self.defined, *linked},
            )
        return headers

    def _own(self, model: Model) -> list[str]:
        return sorted(name for name in self.defined if name in model.routines and model.owns(name))
