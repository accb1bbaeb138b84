"""A checked model as C++."""

from cfm56.emitter.sources import emit_model

__all__ = ["emit_model"]
