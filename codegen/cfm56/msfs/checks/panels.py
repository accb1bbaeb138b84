"""That each panel finds its gauge's callback, and that no livery or variant drops the engines."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from cfm56.errors import InputError, Location
from cfm56.msfs.abi import GAUGE_CALLBACK_SUFFIX
from cfm56.msfs.cfg import CfgFile
from cfm56.msfs.checks.findings import Finding
from cfm56.msfs.checks.module import GAUGE_INIT_SUFFIX, CheckedModule
from cfm56.msfs.installed import Container, containers, find
from cfm56.msfs.panel import (
    GAUGE_FILE,
    GAUGE_NAME,
    WasmGauge,
    aliased_container,
    extends_base_panel,
    our_gauges,
    wasm_gauges,
)


def check_panel(path: Path, package: Path, modules: Mapping[Path, CheckedModule]) -> Iterator[Finding]:
    """One panel.cfg against the checked modules of its package."""
    try:
        panel = CfgFile.read(path)
    except InputError as error:
        yield Finding.from_error(error)
        return
    for gauge in wasm_gauges(panel):
        parts = [part for part in gauge.module.replace("\\", "/").split("/") if part not in ("", ".")]
        module = (find(path.parent, *parts) or find(package, *parts)) if parts else None
        if module is not None and module in modules:
            yield from _check_callback(gauge, modules[module].exports)
        elif gauge.name == GAUGE_NAME or gauge.module.lower() == GAUGE_FILE:
            # Any other gauge's module may be in the package that this one overrides.
            yield Finding(gauge.entry.location, f"wasm_module={gauge.module} is not beside this panel.cfg")
    for repeat in our_gauges(panel)[1:]:
        yield Finding(repeat.entry.location, f"the {GAUGE_NAME} gauge is listed twice, so it would run twice")
    is_unused = not any(GAUGE_FILE in gauge.module.lower() for gauge in wasm_gauges(panel))
    if is_unused and not our_gauges(panel) and find(path.parent, GAUGE_FILE):
        yield Finding(Location(str(path)), f"{GAUGE_FILE} is beside this file, but no [VCockpitNN] loads it")


def _check_callback(gauge: WasmGauge, exports: frozenset[str] | None) -> Iterator[Finding]:
    callback = gauge.name + GAUGE_CALLBACK_SUFFIX
    if exports is None or exports & {callback, gauge.name + GAUGE_INIT_SUFFIX}:
        return
    offered = sorted(name for name in exports if name.endswith((GAUGE_CALLBACK_SUFFIX, GAUGE_INIT_SUFFIX)))
    yield Finding(
        gauge.entry.location,
        f"wasm_gauge={gauge.name} needs the export {callback}, "
        f"but {gauge.module} has {', '.join(offered) or 'no gauge callback'}",
    )


@dataclass(frozen=True)
class _MountedPanel:
    package: Path
    container: str
    file: Path


def check_liveries(package: Path, neighbours: Sequence[Path]) -> Iterator[Finding]:
    """Every panel of each aircraft that this package touches and that has the gauge in some panel."""
    touched = {container.folder.name.lower() for container in containers(package)}
    if not touched:
        return
    bases: dict[str, str] = {}
    panels: list[_MountedPanel] = []
    for folder in sorted([package, *neighbours], key=lambda folder: folder.name.lower()):
        for container in containers(folder):
            name = container.folder.name.lower()
            if base := _base_name(container):
                bases[name] = base.lower()
            panels += [_MountedPanel(folder, name, file) for file in container.panel_files()]
    for aircraft in sorted({bases.get(name, name) for name in touched}):
        family = {aircraft} | {name for name, base in bases.items() if base == aircraft}
        related = [panel for panel in panels if panel.container in family]
        if any(_has_gauge(panel.file) for panel in related):
            last_mounted = {(panel.container, panel.file.parent.name.lower()): panel for panel in related}
            for panel in last_mounted.values():
                yield from _check_variant(panel, family, panel.container in bases)


def _check_variant(mounted: _MountedPanel, family: set[str], is_livery: bool) -> Iterator[Finding]:
    location = Location(str(mounted.file))
    try:
        panel = CfgFile.read(mounted.file)
    except InputError as error:
        yield Finding.from_error(error)
        return
    alias = aliased_container(panel)
    is_alias = alias is not None and alias.lower() in {"", *family}
    is_inherited = is_alias or (is_livery and extends_base_panel(panel))
    if not is_inherited and not our_gauges(panel):
        kind = "livery" if is_livery else "panel variant"
        yield Finding(
            location,
            f"this {kind} of {mounted.package.name} drops the {GAUGE_NAME} gauge, so it flies without these "
            f"engines; add the gauge's [VCockpitNN] section here and {GAUGE_FILE} beside it",
        )


def _has_gauge(path: Path) -> bool:
    try:
        return bool(our_gauges(CfgFile.read(path)))
    except InputError:
        return False  # check_panel reports it


def _base_name(container: Container) -> str | None:
    try:
        return container.base_name()
    except InputError:
        return None  # an unreadable aircraft of some other package is not this package's fault
