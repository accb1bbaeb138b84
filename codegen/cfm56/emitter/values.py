"""Every number that a model stores, as C++ definitions or as the bytes of one block."""

import hashlib
import struct
from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from cfm56.emitter.spelling import identifier, number
from cfm56.language.data import Cells, Constant, Table
from cfm56.language.model import Model
from cfm56.language.types import F32, Scalar, Type, dtype_name

ALIGNMENT = 8
BUCKETS = 32
_WHOLE_NUMBERS = np.float32(2**23)  # from here on, consecutive floats are consecutive whole numbers


class Guide:
    """A row's `ops::Guide`, which lets `segment` start its search next to the answer. support.hpp says how."""

    def __init__(self, cells: Cells) -> None:
        values = np.array(cells, np.float32)
        with np.errstate(all="ignore"):
            scale = np.float32(BUCKETS - 2) / (values.max() - values.min())
            bias = _WHOLE_NUMBERS + 1 - values.min() * scale
            if not (np.isfinite([scale, bias]).all() and values.max() * scale + bias < _WHOLE_NUMBERS + BUCKETS):
                scale = bias = np.float32(0)
            buckets = values * scale + bias
        # A bucket never falls as x rises, so a cell in a lower bucket than x is lower than x.
        starts = 1 + np.searchsorted(np.maximum.accumulate(buckets[1:]), _WHOLE_NUMBERS + np.arange(BUCKETS))
        self.scale, self.bias = float(scale), float(bias)
        self.starts = np.minimum(starts, min(len(cells) - 1, 255)).astype(np.uint8).tobytes()

    def packed(self) -> bytes:
        return struct.pack("<2f", self.scale, self.bias) + self.starts

    def __str__(self) -> str:
        return f"{{{number(self.scale, F32)}, {number(self.bias, F32)}, {{{','.join(map(str, self.starts))}}}}}"


@dataclass(frozen=True)
class Stored:
    """One C++ variable: numbers of `type`, or with no type the guides of these rows."""

    name: str
    type: Type | None
    rows: tuple[tuple[Scalar, ...], ...]
    is_array: bool = True

    @property
    def count(self) -> int:
        return sum(map(len, self.rows)) if self.type else len(self.rows)

    @property
    def guides(self) -> list[Guide]:
        return [Guide(row) for row in self.rows]

    def symbol(self, model_name: str) -> str:
        return f"{model_name}.{self.name}"

    def packed(self) -> bytes:
        if self.type is None:
            return b"".join(guide.packed() for guide in self.guides)
        return np.array(self.rows, dtype_name(self.type)).tobytes()


def stored_by(declaration: Constant | Table) -> Iterator[Stored]:
    if isinstance(declaration, Constant):
        yield Stored(identifier(declaration.name), declaration.type, (declaration.values,), declaration.per_instance)
        return
    table = declaration

    def row(part: str, cells: Cells, type_: Type = F32) -> Iterator[Stored]:
        yield Stored(f"{table.name}_{part}_", type_, (cells,))
        if type_ == F32:
            yield Stored(f"{table.name}_{part}_guide_", None, (cells,), is_array=False)

    if table.columns:
        yield from row("columns", table.columns.points)
    if table.values:
        yield from row("values", table.values, table.cell_type)
    for index, grid in enumerate(table.grids):
        yield from row(f"rows{index}", grid.rows.points)
        yield Stored(f"{table.name}_cells{index}_", F32, grid.cells)
        yield Stored(f"{table.name}_guides{index}_", None, grid.cells)
    if table.blocks:
        yield from row("blocks", table.blocks.points)


def own_values(model: Model, among: Container[str] | None = None) -> list[Stored]:
    """In the order of their block."""
    declared: list[Constant | Table] = [*model.constants.values(), *model.tables.values()]
    wanted = (each for each in declared if model.owns(each.name) and (among is None or each.name in among))
    return [stored for each in wanted for stored in stored_by(each)]


def block_mark(model_name: str) -> bytes:
    """What a model's block starts with, so that it can be found in a module."""
    return hashlib.sha256(model_name.encode()).digest()[:16]


@lru_cache(maxsize=4)
def packed_values(model: Model) -> bytes:
    parts = [block_mark(model.name), *(stored.packed() for stored in own_values(model))]
    return b"".join(part + bytes(-len(part) % ALIGNMENT) for part in parts)


def blank_block_source(model: Model) -> str:
    """The block with zeros for numbers. Each has its own symbol, so no object depends on what else is in it."""
    lines = [f'.section .rodata.{model.name},"",@', f".p2align {ALIGNMENT.bit_length() - 1}"]
    lines.append(f".byte {', '.join(map(str, block_mark(model.name)))}")
    for stored in own_values(model):
        symbol, size = stored.symbol(model.name), len(stored.packed())
        lines += [f".globl {symbol}", f"{symbol}: .skip {size + -size % ALIGNMENT}", f".size {symbol}, {size}"]
    return 'asm(R"(\n' + "\n".join(lines) + '\n)");\n'
