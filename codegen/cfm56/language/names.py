"""What a name may look like, and which names the language keeps for itself."""

import keyword
import re

from cfm56.errors import InputError, Location, did_you_mean
from cfm56.language import types
from cfm56.language.model import Model

LOWER_CASE = re.compile(r"[a-z][a-z0-9]*(_[a-z0-9]+)*")
UPPER_CASE = re.compile(r"[A-Z][A-Z0-9]*(_[A-Z0-9]+)*")
CAMEL_CASE = re.compile(r"[A-Z][A-Za-z0-9]*[a-z][A-Za-z0-9]*")
MAX_NAME_LENGTH = 64

_STYLES = {LOWER_CASE: "lower_case", UPPER_CASE: "UPPER_CASE", CAMEL_CASE: "CamelCase"}
_TYPES = {t.name: t for t in (*types.NUMBERS, types.BOOL, *types.TABLE_VIEWS, types.NONE)}
BUILTINS = ("min", "max", "abs", "floor", "sqrt", "bits", "from_bits", "len", "segment")
_RESERVED = {*BUILTINS, *keyword.kwlist, *(t.name for t in types.NUMBERS), "bool", "range", "other"}


def check_name(name: str, style: re.Pattern[str], location: Location) -> None:
    if not style.fullmatch(name) or len(name) > MAX_NAME_LENGTH:
        raise InputError(
            f"the name '{name}' must be {_STYLES[style]}, of at most {MAX_NAME_LENGTH} letters and digits", location
        )
    if name in _RESERVED:
        raise InputError(f"'{name}' is a word of the language; choose another name", location)


def declare(model: Model, name: str, style: re.Pattern[str], location: Location) -> None:
    check_name(name, style, location)
    if name in model.locations:
        raise InputError(f"'{name}' is already declared at {model.locations[name]}", location)
    model.locations[name] = location


def resolve_type(model: Model, name: str, location: Location) -> types.Type:
    found = model.enums.get(name) or _TYPES.get(name.lower())
    if found is None:
        raise InputError(f"unknown type '{name}'{did_you_mean(name, [*_TYPES, *model.enums])}", location)
    return found


def resolve_scalar_type(model: Model, name: str, location: Location) -> types.Type:
    found = resolve_type(model, name, location)
    if not types.is_scalar(found):
        raise InputError(f"{found} is not a type of a single value", location)
    return found
