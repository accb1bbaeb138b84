"""Guides that let `segment` start its search next to the answer. support.hpp says how they are read."""

import numpy as np

from cfm56.emitter.spelling import number
from cfm56.language.model import Cells
from cfm56.language.types import F32

BUCKETS = 32
_WHOLE_NUMBERS = np.float32(2**23)  # from here on, consecutive floats are consecutive whole numbers


def guide(cells: Cells) -> str:
    """The initialiser of a row's `ops::Guide`."""
    values = np.array(cells, np.float32)
    with np.errstate(all="ignore"):
        scale = np.float32(BUCKETS - 2) / (values.max() - values.min())
        bias = _WHOLE_NUMBERS + 1 - values.min() * scale
        if not (np.isfinite([scale, bias]).all() and values.max() * scale + bias < _WHOLE_NUMBERS + BUCKETS):
            scale = bias = np.float32(0)
        buckets = values * scale + bias
    # A bucket never falls as x rises, so a cell in a lower bucket than x is lower than x.
    starts = (
        next((i for i in range(1, len(cells)) if buckets[i] >= _WHOLE_NUMBERS + bucket), len(cells))
        for bucket in range(BUCKETS)
    )
    listed = ",".join(str(min(start, 255)) for start in starts)
    return f"{{{number(float(scale), F32)}, {number(float(bias), F32)}, {{{listed}}}}}"
