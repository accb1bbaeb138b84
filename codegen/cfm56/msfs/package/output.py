"""Putting a package on disk: only what differs, all of it or none, and never over a user's file."""

import shutil
import tempfile
from collections.abc import Iterable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from cfm56.errors import InputError, Location
from cfm56.msfs.installed import payload_files

RECORD = "cfm56-files.txt"
_RECORD_HEADING = "# The files that cfm56 built. A rebuild replaces or removes these, and keeps any others."


def record_of(names: Iterable[str]) -> bytes:
    return "\n".join([_RECORD_HEADING, *sorted({*names, RECORD}), ""]).encode("utf-8", "replace")


def earlier_files(folder: Path) -> tuple[dict[str, Path], dict[str, Path]]:
    """What a package folder already holds: the files of an earlier build, and those added since."""
    if folder.exists() and not folder.is_dir():
        raise InputError("a file is in the way of the package's folder; move it", Location(str(folder)))
    present = payload_files(folder)
    if present and RECORD not in present:
        raise InputError(
            f"cfm56 did not build this folder (it has no {RECORD}); move it, or choose another output folder",
            Location(str(folder)),
        )
    built = set(present[RECORD].read_text("utf-8-sig", "replace").splitlines() if present else ()) | {RECORD}
    return (
        {name: path for name, path in present.items() if name in built},
        {name: path for name, path in present.items() if name not in built},
    )


def write_together(out: Path, wanted: Mapping[Path, bytes], stale: Iterable[Path]) -> bool:
    """Write the files that differ and remove the stale ones, or undo it all. Returns whether any did."""
    removals = list(stale)
    writes = {path: content for path, content in wanted.items() if not _holds(path, content, removals)}
    if not writes and not removals:
        return False
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".cfm56-", dir=out) as scratch, ExitStack() as undo:
        staged = {path: Path(scratch, f"new{number}") for number, path in enumerate(writes)}
        for path, content in writes.items():
            staged[path].write_bytes(content)
        for number, path in enumerate([*removals, *writes]):
            if path.is_file():
                backup = Path(scratch, f"old{number}")
                _move(path, backup)
                undo.callback(_move, backup, path)
        for path in removals:
            _remove_empty_parents(path, out)
        for path in writes:
            _move(staged[path], path)
            undo.callback(path.unlink)
        undo.pop_all()
    return True


def _holds(path: Path, content: bytes, removals: list[Path]) -> bool:
    if path.is_dir():
        raise InputError("a folder is in the way of this file; move it", Location(str(path)))
    # Where case is ignored, a stale file may be this one under its earlier spelling.
    is_respelled = any(str(path).lower() == str(removal).lower() for removal in removals)
    return not is_respelled and path.is_file() and path.read_bytes() == content


def _move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.move(source, target)


def _remove_empty_parents(path: Path, out: Path) -> None:
    with suppress(OSError):
        for folder in path.relative_to(out).parents[:-1]:
            (out / folder).rmdir()
