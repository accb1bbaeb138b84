"""The parts of the simulator that all loaded modules share."""

from cfm56.msfs.abi import Pause
from cfm56.msfs.host.aircraft import Aircraft
from cfm56.msfs.host.connection import Connection
from cfm56.msfs.host.event_bus import EventBus
from cfm56.msfs.host.log import Log
from cfm56.msfs.host.variables import LVars, Simvars

FLIGHT_PATH = "flights\\other\\Emulated.FLT"
AIRCRAFT_PATH = "SimObjects\\Airplanes\\Emulated\\aircraft.cfg"


class Services:
    def __init__(self, aircraft: Aircraft) -> None:
        self.readings = aircraft.readings
        self.log = Log()
        self.lvars = LVars()
        self.simvars = Simvars(aircraft, self.log)
        self.events = EventBus(aircraft, self.log)
        self.connections: list[Connection] = []
        self.pause = Pause.NONE
