"""`cfm56 crosscheck`."""

from pathlib import Path
from typing import Annotated

import typer

from cfm56.cli.options import SpecOption
from cfm56.runtime.crosscheck.checker import Checker
from cfm56.runtime.crosscheck.mismatch import CrossCheckError, MismatchError, write_replay
from cfm56.runtime.crosscheck.scenarios import check_scenarios
from cfm56.runtime.progress import progress
from cfm56.runtime.scenario import ScenarioSource
from cfm56.runtime.spec import Spec


def crosscheck(
    scenarios: Annotated[list[str] | None, typer.Argument(metavar="[SCENARIO]...")] = None,
    spec: SpecOption = None,
) -> None:
    """Compare the compiled core with the reference interpreter, bit for bit."""
    loaded = Spec(spec)
    sources = [ScenarioSource(loaded.find_scenario(name)) for name in scenarios or loaded.scenarios]
    bound = [source.bind(loaded.model) for source in sources if scenarios or source.file.backend == "core"]
    checker = Checker(loaded.model)
    try:
        checker.check_initial_states()
        with progress("scenarios", sum(scenario.frames for scenario in bound)) as advance:
            check_scenarios(checker, loaded, bound, advance)
    except CrossCheckError as error:
        print(error)
        if isinstance(error, MismatchError):
            write_replay(Path("mismatch.yaml"), error.case)
        raise typer.Exit(1) from error
    print(f"{checker.compared[loaded.model.entries[0]]:,} frames, no mismatch")
