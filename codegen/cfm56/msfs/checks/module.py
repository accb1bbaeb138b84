"""One wasm module against what MSFS loads."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import wasmtime

from cfm56.errors import InputError, Location, did_you_mean
from cfm56.msfs import abi
from cfm56.msfs.checks.findings import Finding
from cfm56.msfs.checks.wasm_opcodes import MEMORY_GROW
from cfm56.msfs.checks.wasm_outline import External, Outline, read_outline
from cfm56.msfs.checks.wasm_reader import MalformedModuleError

MAX_MODULE_BYTES = 100_000_000
STANDALONE_ENTRY = "module_init"
GAUGE_INIT_SUFFIX = "_gauge_init"

_FOR_MVP = "compile with -mcpu=mvp"
_INSTALL = abi.Signature(("i64", "i32"), ("i32",))
_UPDATE = abi.Signature(("i64", "f32"), ("i32",))
_KILL = abi.Signature(("i64",), ("i32",))
_CALLBACKS_BY_SUFFIX = {
    abi.GAUGE_CALLBACK_SUFFIX: abi.GAUGE_CALLBACK,
    GAUGE_INIT_SUFFIX: _INSTALL,
    "_gauge_update": _UPDATE,
    "_gauge_draw": _INSTALL,
    "_gauge_kill": _KILL,
    "_system_init": _INSTALL,
    "_system_update": _UPDATE,
    "_system_kill": _KILL,
}


@dataclass(frozen=True)
class CheckedModule:
    """`exports` is None when the file could not be read that far."""

    findings: list[Finding]
    exports: frozenset[str] | None = None


def check_module_file(path: Path) -> CheckedModule:
    try:
        if path.stat().st_size > MAX_MODULE_BYTES:
            raise InputError(f"the file is larger than {MAX_MODULE_BYTES:,} bytes", Location(str(path)))
        return check_module(path.read_bytes(), str(path))
    except OSError as error:
        raise InputError(f"cannot read this file: {error.strerror}", Location(str(path))) from error


def check_module(content: bytes, name: str) -> CheckedModule:
    location = Location(name)
    try:
        outline = read_outline(content)
        faults = list(_feature_faults(outline))
        if not faults:
            _validate(content)
    except MalformedModuleError as error:
        return CheckedModule([Finding(location, f"not a valid wasm module: {error}")])
    faults += [*_structure_faults(outline), *_import_faults(outline)]
    if not outline.is_complete:
        return CheckedModule([Finding(location, fault) for fault in faults])
    faults += [*_export_faults(outline.exports), *_entry_point_faults(outline.exports)]
    findings = [Finding(location, fault) for fault in faults]
    findings += [Finding(location, doubt, "warning") for doubt in _doubts(outline)]
    return CheckedModule(findings, frozenset(outline.exports))


def _validate(content: bytes) -> None:
    try:
        wasmtime.Module.validate(wasmtime.Engine(), content)
    except wasmtime.WasmtimeError as error:
        raise MalformedModuleError(f"it is cut short or damaged: {' '.join(str(error).split())}") from error


def _feature_faults(outline: Outline) -> Iterator[str]:
    for feature, place in outline.features.items():
        if feature not in abi.ALLOWED_FEATURES and feature != MEMORY_GROW:
            yield f"{place} uses the wasm feature {feature}, which MSFS may reject; {_FOR_MVP}"


def _structure_faults(outline: Outline) -> Iterator[str]:
    if place := outline.features.get(MEMORY_GROW):
        yield f"{place} uses memory.grow, and MSFS may not commit grown memory; allocate from a static arena"
    for section in outline.custom_sections:
        yield f"the custom section '{section}' can stop MSFS 2024 from loading the module; link with -s"
    if outline.has_start:
        yield "there is a start section; set up in __wasm_call_ctors or the first callback instead"
    if outline.table_count > 1:
        yield f"there are {outline.table_count} tables, and MSFS takes one function table"
    if outline.memory_count > 1:
        yield f"there are {outline.memory_count} memories (multi-memory), and MSFS takes one"


def _import_faults(outline: Outline) -> Iterator[str]:
    for module, name, item in outline.imports:
        expected = abi.IMPORTS.get((module, name))
        if item.kind != "function":
            yield f"the import {module}.{name} is a {item.kind}; the module must define its own"
        elif expected is None:
            advice = did_you_mean(f"{module}.{name}", (".".join(known) for known in abi.IMPORTS))
            yield f"the import {module}.{name} is not one that MSFS is known to provide{advice}"
        elif item.signature != expected:
            yield f"the import {module}.{name} is {item.signature}, but MSFS provides {expected}"


def _export_faults(exports: dict[str, External]) -> Iterator[str]:
    required = {abi.MEMORY_EXPORT: External("memory"), abi.TABLE_EXPORT: External("table")}
    required |= {name: External("function", signature) for name, signature in abi.REQUIRED_EXPORTS.items()}
    # The allocator statistics come as a set: modules load with all or with none.
    statistics = abi.RECOMMENDED_EXPORTS if exports.keys() & abi.RECOMMENDED_EXPORTS else {}
    for name in (*required, *statistics):
        if name not in exports:
            yield f"the export {name} is missing"
    for name, item in exports.items():
        signature = _expected_signature(name)
        expected = External("function", signature) if signature else required.get(name, item)
        if name in abi.FORBIDDEN_EXPORTS:
            yield f"the export {name} marks a module of the 2024 SDK, whose values are not public; remove it"
        elif item != expected:
            yield f"the export {name} is {_described(item)}, but MSFS expects {_described(expected)}"


def _expected_signature(name: str) -> abi.Signature | None:
    by_suffix = (signature for suffix, signature in _CALLBACKS_BY_SUFFIX.items() if name.endswith(suffix))
    return abi.RECOMMENDED_EXPORTS.get(name) or abi.STANDALONE_EXPORTS.get(name) or next(by_suffix, None)


def _described(item: External) -> str:
    return str(item.signature or f"a {item.kind}")


def _entry_point_faults(exports: dict[str, External]) -> Iterator[str]:
    suffixes = (abi.GAUGE_CALLBACK_SUFFIX, GAUGE_INIT_SUFFIX, "_system_init")
    if STANDALONE_ENTRY not in exports and not any(name.endswith(suffixes) for name in exports):
        yield f"MSFS has nothing to call: export NAME{abi.GAUGE_CALLBACK_SUFFIX} or {STANDALONE_ENTRY}"
    for name in exports:
        twin = name.removesuffix(abi.GAUGE_CALLBACK_SUFFIX) + GAUGE_INIT_SUFFIX
        if name.endswith(abi.GAUGE_CALLBACK_SUFFIX) and twin in exports:
            yield f"both {name} and {twin} are exported; keep one style of callback a gauge"


def _doubts(outline: Outline) -> Iterator[str]:
    if not outline.exports.keys() & abi.RECOMMENDED_EXPORTS:
        yield f"MSFS 2024 may want the allocator exports {', '.join(abi.RECOMMENDED_EXPORTS)}"
    if newer := [name for _, name, _ in outline.imports if name in abi.MSFS_2024_ONLY]:
        yield f"MSFS 2020 cannot load this module, because it imports {', '.join(newer)}"
