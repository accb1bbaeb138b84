"""`cfm56 scenarios`."""

import textwrap

from cfm56.cli.options import SpecOption
from cfm56.runtime.scenario import ScenarioSource
from cfm56.runtime.spec import Spec


def scenarios(spec: SpecOption = None) -> None:
    """List the scenarios that `run` knows by name."""
    paths = Spec(spec).scenarios
    width = max(map(len, paths), default=0)
    for name, path in sorted(paths.items()):
        print(f"{name:{width}}  {textwrap.shorten(ScenarioSource(path).file.doc, 88, placeholder=' ...')}")
