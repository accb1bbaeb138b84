"""The bytes of a model's state. The C++ asserts these offsets, and hosts read them through NumPy."""

import numpy as np

from cfm56.language.model import Model, Routine, Signal
from cfm56.language.types import dtype_name

_ALIGNMENT = 8


def own_fields(model: Model) -> list[Signal]:
    """The signals that the model adds, widest first so that no padding comes between them."""
    own = (signal for signal in model.signals.values() if model.owns(signal.name))
    return sorted(own, key=lambda signal: -np.dtype(dtype_name(signal.type)).itemsize)


def field_offsets(model: Model) -> tuple[dict[str, int], int]:
    """The offset of every signal by host name, and the end of the last. A base's state comes first."""
    offsets, end = (field_offsets(model.base)[0], state_size(model.base)) if model.base else ({}, 0)
    for signal in own_fields(model):
        for name in signal.host_names:
            offsets[name] = end
            end += np.dtype(dtype_name(signal.type)).itemsize
    return offsets, end


def state_size(model: Model) -> int:
    """Always leaves some padding, so that even a model without signals has a state."""
    return (field_offsets(model)[1] // _ALIGNMENT + 1) * _ALIGNMENT


def state_dtype(model: Model) -> np.dtype[np.void]:
    offsets = field_offsets(model)[0]
    return np.dtype(
        {
            "names": list(model.host_signals),
            "formats": [dtype_name(signal.type) for signal in model.host_signals.values()],
            "offsets": [offsets[name] for name in model.host_signals],
            "itemsize": state_size(model),
        }
    )


def host_functions(model: Model) -> list[Routine]:
    """The functions that a host can call, each by its position in this list."""
    return [r for r in model.routines.values() if model.owns(r.name) and r.is_callable_by_host]
