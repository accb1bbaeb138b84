"""A spec folder: its engine model, the compiled core and its scenarios."""

from functools import cached_property
from pathlib import Path

from cfm56.errors import InputError, Location, did_you_mean
from cfm56.language import Model, load_model
from cfm56.language.documents import yaml_files
from cfm56.resources import default_spec
from cfm56.runtime.core import Core


class Spec:
    """Reads and compiles on first use. The default folder is `./spec`, else the installed copy."""

    def __init__(self, folder: str | Path | None = None) -> None:
        self.folder = default_spec() if folder is None else Path(folder)
        if not (self.folder / "engine").is_dir():
            raise InputError(
                "this is not a spec folder, which has 'engine' in it; `cfm56 init DIR` makes one",
                Location(str(self.folder)),
            )

    @cached_property
    def model(self) -> Model:
        return load_model(self.folder / "engine")

    @cached_property
    def core(self) -> Core:
        return Core(self.model)

    @property
    def scenarios(self) -> dict[str, Path]:
        """The scenarios that come with the spec, by name."""
        return {path.stem.lower(): path for path in yaml_files(self.folder / "scenarios")}

    def find_scenario(self, name_or_path: str | Path) -> Path:
        path, name = Path(name_or_path), str(name_or_path).lower().replace("-", "_")
        if path.is_file():
            return path
        if name in self.scenarios:
            return self.scenarios[name]
        advice = did_you_mean(path.stem, self.scenarios) or "; `cfm56 scenarios` lists them"
        raise InputError(f"no such file, and no scenario of this name in the spec{advice}", Location(str(path)))
