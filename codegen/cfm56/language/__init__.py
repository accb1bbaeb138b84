"""The rule language: YAML documents in, a type-checked model out."""

from cfm56.language.load import check_model, load_model, read_folder
from cfm56.language.model import Model

__all__ = ["Model", "check_model", "load_model", "read_folder"]
