"""The package that fits the engines to an installed aircraft, by overriding its cfg files."""

from pathlib import Path
from typing import Any

from cfm56.errors import InputError, Location
from cfm56.msfs.cfg import CfgFile, Entry
from cfm56.msfs.installed import MANIFEST, containers, find, read_json_object
from cfm56.msfs.package.aircraft import InstalledAircraft, UnsupportedAircraftError
from cfm56.msfs.package.contents import Contents, Payload, as_files, base_manifest, source_files
from cfm56.msfs.package.engine_valves import SECTION as FUEL_SYSTEM
from cfm56.msfs.package.engine_valves import engine_valves
from cfm56.msfs.package.engines_merge import merge_engines
from cfm56.msfs.package.plain import ENGINES_PATH, GAUGE_PATH
from cfm56.msfs.panel import (
    GAUGE_FILE,
    GAUGE_NAME,
    aliased_container,
    cockpit_numbers,
    extends_base_panel,
    our_gauges,
)


def override_contents(payload: Payload, aircraft: InstalledAircraft, sources: Path) -> Contents:
    engines_path = aircraft.container.file("engines.cfg")
    if engines_path is None:
        raise UnsupportedAircraftError(
            "there is no engines.cfg; it may be encrypted, or be part of an older aircraft.cfg",
            Location(str(aircraft.container.folder)),
        )
    ours = CfgFile.parse(payload.engines_cfg.encode(), "the generated engines.cfg")
    engines = merge_engines(CfgFile.read(engines_path), ours)
    files = as_files(payload.module_files) | {aircraft.path_in_package(engines_path): engines.cfg.to_bytes()}
    gauge_wasm, changes, warnings = _gauge_for(aircraft, payload)
    section = _gauge_section(sources)
    for path, panel in _own_panels(aircraft).items():
        fitted = _with_gauge(panel, section)
        name = aircraft.path_in_package(path)
        files[name] = fitted.to_bytes()
        files[aircraft.path_in_package(path.with_name(GAUGE_FILE))] = gauge_wasm
        changes.append(f"{name}: [{our_gauges(fitted)[0].entry.section}] loads {GAUGE_FILE}")
        numbers = set(cockpit_numbers(fitted))
        if gaps := sorted(set(range(1, max(numbers))) - numbers):
            warnings.append(f"{path} skips [VCockpit{gaps[0]:02}]; if the gauge does not load, renumber")
    changes += [f"engines.cfg: {change}" for change in engines.changes]
    files |= source_files(
        sources / "override",
        aircraft=aircraft.name,
        base=aircraft.package.name,
        changes=changes,
        kept=engines.kept,
    )
    manifest = _manifest(aircraft, sources)
    if not manifest["dependencies"]:
        warnings.append(f"{aircraft.package} has no {MANIFEST}, so the package depends on none")
    return Contents(_package_name(aircraft), manifest, files, changes, warnings)


def by_hand(sources: Path) -> str:
    """What to do for an aircraft that cannot be overridden."""
    lines = ["[VCockpitNN]", *(f"{entry.key}={entry.value}" for entry in _gauge_section(sources))]
    section = "".join(f"\n       {line}" for line in lines)
    return (
        "To add the engines to a twin jet by hand, run plain cfm56 build, and from that package:\n"
        f"  1. Copy {GAUGE_PATH} beside each panel.cfg (in a modular aircraft, the one in common/panel).\n"
        f"  2. Add this to that panel.cfg, with the next unused number for NN:{section}\n"
        f"  3. Copy the keys of {ENGINES_PATH} into the aircraft's engines.cfg, except Engine.N.\n"
        "  4. Rebuild the aircraft's layout.json, and run cfm56 check on its package.\n"
        "If its files cannot be edited, use that package's standalone module instead."
    )


def _gauge_for(aircraft: InstalledAircraft, payload: Payload) -> tuple[bytes, list[str], list[str]]:
    """The gauge that works this aircraft's fuel valves, with the changes and warnings to print."""
    path = aircraft.container.file("flight_model.cfg")
    flight_model = CfgFile.read(path) if path else None
    if not (payload.gauge_for_valves and flight_model and flight_model.entries(FUEL_SYSTEM)):
        return payload.gauge_wasm, [], []
    if valves := engine_valves(flight_model):
        return payload.gauge_for_valves(valves), [f"{GAUGE_FILE}: the engines' fuel valves are {valves}"], []
    warning = (
        f"{path}: no valve of [{FUEL_SYSTEM}] was found for each engine, so the gauge works valves 1 and 2; "
        "name the right ones as fuel_system.engine_valves in the spec's msfs/settings.yaml"
    )
    return payload.gauge_wasm, [], [warning]


def _gauge_section(sources: Path) -> list[Entry]:
    template = CfgFile.read(sources / "panel.cfg")
    if not (gauges := our_gauges(template)):
        raise InputError(f"no [VCockpitNN] has wasm_gauge={GAUGE_NAME}", Location(template.name))
    return template.entries(gauges[0].entry.section)


def _own_panels(aircraft: InstalledAircraft) -> dict[Path, CfgFile]:
    """The panels that list their own gauges; the rest get ours from one of these."""
    family = [aircraft.container, *aircraft.liveries()]
    names = {"", *(container.folder.name.lower() for container in family)}
    panels = {}
    for path in (path for container in family for path in container.panel_files()):
        panel, location = CfgFile.read(path), Location(str(path))
        alias = aliased_container(panel)
        if alias is not None and alias.lower() not in names:
            raise UnsupportedAircraftError(f"this panel is an alias of one in {alias}", location)
        if b"\0" in panel.to_bytes() and not cockpit_numbers(panel):
            raise UnsupportedAircraftError("this is not a text file; it may be encrypted", location)
        is_livery = not path.is_relative_to(aircraft.container.folder)
        if alias is None and not (is_livery and extends_base_panel(panel)):
            panels[path] = panel
    if not any(path.is_relative_to(aircraft.container.folder) for path in panels):
        raise UnsupportedAircraftError(
            "there is no panel/panel.cfg with gauges of its own", Location(str(aircraft.container.folder))
        )
    return panels


def _with_gauge(panel: CfgFile, section: list[Entry]) -> CfgFile:
    if present := our_gauges(panel):
        line = next(entry.value for entry in section if entry.key.lower().startswith("htmlgauge"))
        entry = present[0].entry
        return panel if present[0].module == GAUGE_FILE else panel.with_value(entry.section, entry.key, line)
    number = max(cockpit_numbers(panel), default=0) + 1
    return panel.with_section(f"VCockpit{number:02}", {entry.key: entry.value for entry in section}, "=")


def _package_name(aircraft: InstalledAircraft) -> str:
    """Packages mount alphabetically, and a name sorts after any name that it starts with."""
    name = f"{aircraft.package.name}_{GAUGE_NAME}"
    if aircraft.package == aircraft.container.folder:
        return f"zzz_{name}"
    own_engines = [each for each in containers(aircraft.package) if each.file("engines.cfg")]
    return name if len(own_engines) == 1 else f"{name}_{aircraft.name}"


def _manifest(aircraft: InstalledAircraft, sources: Path) -> dict[str, Any]:
    manifest = base_manifest(sources)
    manifest |= {"content_type": "AIRCRAFT", "title": f"{manifest.get('title', '')} for {aircraft.name}"}
    if path := find(aircraft.package, MANIFEST):
        base = read_json_object(path)
        dependency = {
            "name": aircraft.package.name,
            "package_version": str(base.get("package_version") or "0.0.0"),
        }
        manifest["dependencies"] = [dependency]
        if "package_order_hint" in base:  # MSFS 2024 sorts by name only within one hint
            manifest["package_order_hint"] = base["package_order_hint"]
    return manifest
