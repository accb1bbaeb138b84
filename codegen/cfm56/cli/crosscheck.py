"""`cfm56 crosscheck`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from cfm56.cli.options import SCENARIO_ARGUMENT, SpecOption, VariantOption
from cfm56.errors import InputError
from cfm56.files import free_name
from cfm56.gauge.law.model import law_model
from cfm56.language.model import Model
from cfm56.progress import progress
from cfm56.sim.scenario import ScenarioSource
from cfm56.sim.spec import Spec
from cfm56.verify.campaign import FULL_FRAMES, run_campaign
from cfm56.verify.checker import Checker
from cfm56.verify.mismatch import CrossCheckError
from cfm56.verify.replay import read_replay, write_replay

MAX_FRAMES = 1_000_000_000
MAX_JOBS = 60  # Windows can wait for no more
REPLAY_FILE = Path("crosscheck-mismatch.yaml")


def crosscheck(
    scenarios: Annotated[list[str] | None, SCENARIO_ARGUMENT] = None,
    random: Annotated[
        int | None,
        typer.Option(metavar="FRAMES", min=1, max=MAX_FRAMES, help="Random flights, with states and calls to match."),
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", min=0, help="Seeds everything random.")] = 1,
    replay: Annotated[Path | None, typer.Option(metavar="FILE", help="Repeat a mismatch from its file.")] = None,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=MAX_JOBS, help="Processes to use. Default: one for each core.")
    ] = None,
    variant: VariantOption = None,
    spec: SpecOption = None,
) -> None:
    """Compare the compiled C++ with the reference interpreter, bit for bit.

    With no SCENARIO and no --random it is the full check: every scenario, a million random frames, the gauge's
    control law, the native sanitizer build, and every branch of the spec.
    """
    if replay and (scenarios or random):
        raise InputError("--replay takes no scenario and no --random")
    try:
        if replay:
            _replay(Spec(spec, variant=variant), replay)
        else:
            _check(Spec(spec, variant=variant), scenarios or [], random or 0, seed, jobs)
    except CrossCheckError as error:
        print(error)
        if error.case and not replay:
            write_replay(path := free_name(REPLAY_FILE), error.case)
            options = (f' --spec "{spec}"' if spec else "") + (f" --variant {variant}" if variant else "")
            print(f"to repeat it: cfm56 crosscheck --replay {path}{options}")
        raise typer.Exit(1) from error


def _models(spec: Spec) -> list[Model]:
    return [spec.model, law_model(spec)]


def _checkers(spec: Spec, is_full: bool) -> list[Checker]:
    return [Checker(model, native=is_full) for model in (_models(spec) if is_full else [spec.model])]


def _replay(spec: Spec, path: Path) -> None:
    case = read_replay(path, _models(spec))
    with progress("compiling", None):
        Checker(case.model, native=True).check_case(case)
    print(f"{case.routine}: wasm and the native build give the same bits as the reference")


def _check(spec: Spec, names: list[str], frames: int, seed: int, jobs: int | None) -> None:
    is_full = not names and not frames
    frames = FULL_FRAMES if is_full else frames
    sources = [ScenarioSource(spec.find_scenario(name)) for name in (spec.scenarios if is_full else names)]
    scenarios = []
    for source in sources:
        if source.file.backend == "core" and source.on(spec) is spec:
            scenarios.append(source.bind(spec.model))
        elif names and source.file.backend == "core":
            raise source.document.error(f"to check this scenario, give --variant {source.file.variant}", "variant")
        elif names:
            message = (
                "only core scenarios can be cross-checked; `cfm56 crosscheck` alone covers the gauge's control law"
            )
            raise source.document.error(message, "backend")
    coverage = run_campaign(spec, partial(_checkers, is_full=is_full), scenarios, frames, seed, jobs)
    print(coverage.summary())
    if is_full:
        print(coverage.by_file())
    faults = [*coverage.wrongly_marked, *(coverage.untaken if is_full else [])]
    for fault in faults:
        print(fault)
    print(f"no mismatch: {'wasm and the native build give' if is_full else 'wasm gives'} the reference's bits")
    if faults:
        print("failed: every side of a branch must be taken, or else marked '# never true:' or '# always true:'")
        raise typer.Exit(1)
