"""Static checks of a package folder or a wasm module against what MSFS is known to load."""

import os
from pathlib import Path

from cfm56.errors import InputError, Location
from cfm56.msfs.checks.findings import Finding, errors_in
from cfm56.msfs.checks.listing import check_listing
from cfm56.msfs.checks.module import STANDALONE_ENTRY, check_module, check_module_file
from cfm56.msfs.checks.panels import check_liveries, check_panel
from cfm56.msfs.installed import LAYOUT, MANIFEST, community_of, find, packages_in, payload_files

__all__ = ["Finding", "check_module", "check_package", "check_path", "errors_in"]


def check_path(path: Path, community: Path | None = None) -> list[Finding]:
    """Check a package folder or a .wasm. Raises InputError for anything else.

    Liveries are also sought in `community`, which defaults to the Community folder that holds the package.
    """
    if community is not None and not community.is_dir():
        raise InputError("there is no such folder", Location(str(community)))
    if not path.exists():
        raise InputError("there is no such file or folder", Location(str(path)))
    if path.is_file() and path.suffix.lower() == ".wasm":
        return check_module_file(path).findings
    if not path.is_dir():
        advice = "; unpack it first" if path.suffix.lower() == ".zip" else ""
        raise InputError(f"expected a package folder or a .wasm file{advice}", Location(str(path)))
    if not any(find(path, name) for name in (MANIFEST, LAYOUT, "SimObjects", "modules")):
        inside = ", ".join(str(package) for package in packages_in(path)[:5])
        advice = f"; name a package in it: {inside}" if inside else ""
        raise InputError(f"this is not a package: it has no {MANIFEST} or {LAYOUT}{advice}", Location(str(path)))
    if path.name in ("", ".."):
        path = path.resolve()
    return check_package(path, community or community_of(Path(os.path.normpath(path.absolute()))))


def check_package(package: Path, community: Path | None = None) -> list[Finding]:
    files = payload_files(package)
    modules = {path: check_module_file(path) for path in files.values() if path.suffix.lower() == ".wasm"}
    findings = list(check_listing(package))
    for path, module in modules.items():
        findings += module.findings
        is_standalone = path.parent == find(package, "modules")
        if is_standalone and module.exports is not None and STANDALONE_ENTRY not in module.exports:
            findings.append(Finding(Location(str(path)), f"a module here needs the export {STANDALONE_ENTRY}"))
    for path in files.values():
        if path.name.lower() == "panel.cfg":
            findings += check_panel(path, package, modules)
    installed = packages_in(community) if community else []
    findings += check_liveries(package, [each for each in installed if each.name.lower() != package.name.lower()])
    return list(dict.fromkeys(findings))
