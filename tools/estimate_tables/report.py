"""How far the spec's table functions are from the data."""

from pathlib import Path

import numpy as np

from cfm56.reference import Interpreter

from .atmosphere import Floats
from .observations import Observations, egt_observations, fuel_flow_observations, thrust_observations


def error_report(folder: Path, spec: Interpreter) -> str:
    """A Markdown table of the errors, as ours less the data."""
    airborne = {"on_ground": False}
    lines = ["| Quantity | Data | Points | Mean error | Rms error | Worst |", "|---|---|---|---|---|---|"]
    for data in fuel_flow_observations(folder, spec):
        thrust = spec.call("cn1_to_thrust", data.cn1, data.mach, signals=airborne)
        flow = spec.call("thrust_to_fuel_flow", thrust, data.altitude, data.mach, signals=airborne)
        lines.append(_line("Fuel flow", data, 100 * (flow / data.value - 1), ".1f", "%"))
    for data in thrust_observations(folder):
        thrust = spec.call("cn1_to_thrust", data.cn1, data.mach, signals=airborne)
        lines.append(_line("Corrected thrust", data, thrust - data.value, ",.0f", "lbf"))
    for data in egt_observations(folder):
        egt = spec.call("cn1_to_cegt", data.cn1, data.altitude, data.mach, signals=airborne)
        lines.append(_line("Corrected EGT", data, egt - data.value, ".0f", "K"))
    return "\n".join(lines)


def _line(quantity: str, data: Observations, errors: Floats, digits: str, unit: str) -> str:
    mean, rms, worst = errors.mean(), np.sqrt(np.mean(errors**2)), errors[np.argmax(np.abs(errors))]
    figures = f"{mean:+{digits}} {unit} | {rms:{digits}} {unit} | {worst:+{digits}} {unit}"
    return f"| {quantity} | `{data.name}.csv` | {len(errors)} | {figures} |"
