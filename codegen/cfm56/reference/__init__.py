"""The reference interpreter. It reads the typed model and shares no code with the emitter."""

from cfm56.reference.interpreter import Interpreter

__all__ = ["Interpreter"]
