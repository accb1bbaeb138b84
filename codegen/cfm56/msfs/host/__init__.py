"""An emulated MSFS that runs any wasm gauge or standalone module. See docs/emulated-host.md."""

from cfm56.msfs.host.guest import ModuleCrashed, ModuleRejected
from cfm56.msfs.host.modules import LoadedModule
from cfm56.msfs.host.readings import CONTRASTING_READINGS, Readings
from cfm56.msfs.host.sim import EmulatedSim
from cfm56.msfs.host.world import World

__all__ = [
    "CONTRASTING_READINGS",
    "EmulatedSim",
    "LoadedModule",
    "ModuleCrashed",
    "ModuleRejected",
    "Readings",
    "World",
]
