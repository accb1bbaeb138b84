"""The CFM56-7B26 engine model: its rule language, generator, runtime and MSFS packaging."""

from cfm56.errors import InputError
from cfm56.runtime.scenario import ScenarioResult, run_scenario
from cfm56.runtime.simulation import Simulation
from cfm56.runtime.spec import Spec
from cfm56.runtime.trace import Trace

__all__ = ["InputError", "ScenarioResult", "Simulation", "Spec", "Trace", "run_scenario"]
