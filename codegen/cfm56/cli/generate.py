"""`cfm56 generate`."""

from typing import Annotated

import typer

from cfm56.cli.options import SpecOption
from cfm56.emitter import emit_model
from cfm56.emitter.manual import emit_manual
from cfm56.runtime.generated import GeneratedTree
from cfm56.runtime.spec import Spec


def generate(
    check: Annotated[bool, typer.Option("--check", help="Write nothing; exit 1 if a file is stale.")] = False,
    spec: SpecOption = None,
) -> None:
    """Write the C++ into generated/, beside the spec."""
    loaded = Spec(spec)
    tree = GeneratedTree(loaded, emit_model(loaded.model), emit_manual(loaded.model, lvar_names={}))
    stale = tree.stale_files()
    if check:
        print("\n".join([f"stale: {path}" for path in stale] or ["Generated files are up to date."]))
        if stale:
            print("Run `cfm56 generate`.")
            raise typer.Exit(1)
    else:
        tree.write()
        print(f"Updated {len(stale)} generated files." if stale else "Generated files are up to date.")
