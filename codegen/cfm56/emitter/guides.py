"""Guides that let `segment` start its search next to the answer. support.hpp says how they are read."""

import struct
from dataclasses import dataclass
from typing import Self

import numpy as np

from cfm56.emitter.spelling import number
from cfm56.language.data import Cells
from cfm56.language.types import F32

BUCKETS = 32
_WHOLE_NUMBERS = np.float32(2**23)  # from here on, consecutive floats are consecutive whole numbers


@dataclass(frozen=True)
class Guide:
    """A row's `ops::Guide`."""

    scale: float
    bias: float
    starts: bytes

    @classmethod
    def of(cls, cells: Cells) -> Self:
        values = np.array(cells, np.float32)
        with np.errstate(all="ignore"):
            scale = np.float32(BUCKETS - 2) / (values.max() - values.min())
            bias = _WHOLE_NUMBERS + 1 - values.min() * scale
            if not (np.isfinite([scale, bias]).all() and values.max() * scale + bias < _WHOLE_NUMBERS + BUCKETS):
                scale = bias = np.float32(0)
            buckets = values * scale + bias
        # A bucket never falls as x rises, so a cell in a lower bucket than x is lower than x.
        starts = 1 + np.searchsorted(np.maximum.accumulate(buckets[1:]), _WHOLE_NUMBERS + np.arange(BUCKETS))
        return cls(float(scale), float(bias), np.minimum(starts, 255).astype(np.uint8).tobytes())

    def packed(self) -> bytes:
        return struct.pack("<2f", self.scale, self.bias) + self.starts

    def __str__(self) -> str:
        return f"{{{number(self.scale, F32)}, {number(self.bias, F32)}, {{{','.join(map(str, self.starts))}}}}}"
