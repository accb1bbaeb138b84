"""Finding the aircraft in a folder that the user names. Nothing here writes."""

import os
from dataclasses import dataclass
from pathlib import Path

from cfm56.errors import InputError, Location
from cfm56.msfs.installed import MANIFEST, Container, containers, find


@dataclass(frozen=True)
class InstalledAircraft:
    """`package` is the package's root, or the aircraft's own folder when it stands alone."""

    package: Path
    container: Container

    @property
    def name(self) -> str:
        return self.container.folder.name

    def liveries(self) -> list[Container]:
        """The other folders of the same package that vary this aircraft."""
        others = (each for each in containers(self.package) if each != self.container)
        return [each for each in others if (each.base_name() or "").lower() == self.name.lower()]

    def path_in_package(self, path: Path) -> str:
        if self.package == self.container.folder:
            return f"SimObjects/Airplanes/{path.relative_to(self.package.parent).as_posix()}"
        return path.relative_to(self.package).as_posix()


class UnsupportedAircraftError(InputError):
    """The folder holds an aircraft, but not as files that can be read and overridden."""


def find_aircraft(folder: Path) -> InstalledAircraft:
    """The aircraft at a package's root or in its SimObjects/Airplanes/NAME folder."""
    location = Location(str(folder))
    if not folder.is_dir():
        problem = "name the aircraft's folder, not a file" if folder.exists() else "there is no such folder"
        raise InputError(problem, location)
    # Links stay unresolved: MSFS knows a linked package by the link's name.
    folder = Path(os.path.normpath(folder.absolute()))
    if find(folder, MANIFEST) or find(folder, "SimObjects"):
        aircraft = InstalledAircraft(folder, _only_aircraft(folder, location))
    else:
        is_in_package = [part.lower() for part in folder.parts[-3:-1]] == ["simobjects", "airplanes"]
        package = folder.parents[2] if is_in_package else folder
        on_disk = next((each for each in containers(package) if each.folder.samefile(folder)), None)
        aircraft = InstalledAircraft(package, on_disk or Container(folder))
    if aircraft.container.is_modular():
        raise UnsupportedAircraftError(
            "this is a modular MSFS 2024 aircraft, merged from common, attachments and presets",
            location,
        )
    if not _is_flyable(aircraft.container):
        raise _no_aircraft(aircraft.package, [aircraft.container], location)
    return aircraft


def _is_flyable(container: Container) -> bool:
    if container.is_modular():
        return True
    has_files = any(container.file(name) for name in ("aircraft.cfg", "engines.cfg", "flight_model.cfg"))
    return has_files and not container.base_name()


def _only_aircraft(package: Path, location: Location) -> Container:
    flyable = [container for container in containers(package) if _is_flyable(container)]
    if not flyable:
        raise _no_aircraft(package, containers(package), location)
    # Beside an aircraft there may be models for traffic, which have no panel.
    candidates = [each for each in flyable if each.is_modular() or each.panel_files()] or flyable
    if len(candidates) > 1:
        listing = "".join(f"\n  {container.folder}" for container in candidates)
        raise InputError(f"this package holds {len(candidates)} aircraft; name one of them:{listing}", location)
    return candidates[0]


def _no_aircraft(package: Path, seen: list[Container], location: Location) -> InputError:
    for container in seen:
        if base := container.base_name():
            return InputError(f"this is a livery of {base}; name that aircraft's folder instead", location)
    if any(next(package.glob("*/" * depth + "*.fsarchive"), None) for depth in range(4)):
        return UnsupportedAircraftError("this aircraft is encrypted, so its files cannot be read", location)
    return InputError(
        "there is no aircraft here; name a package's folder, which holds manifest.json, "
        "or its SimObjects/Airplanes/NAME folder, which holds aircraft.cfg",
        location,
    )
