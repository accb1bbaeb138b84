"""Traces as a picture: the gauges over time, one panel each."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from cfm56.errors import InputError, Location
from cfm56.files import replacing
from cfm56.language.model import Model
from cfm56.runtime.trace import Trace

PLOT_SUFFIXES = (".png", ".svg", ".pdf")
PANELS = ("n1", "n2", "egt", "fuel_flow", "thrust", "oil_pressure", "oil_temperature", "vibration")
_MAX_POINTS = 20_000


def check_plot_path(path: Path) -> None:
    if path.suffix.lower() not in PLOT_SUFFIXES:
        raise InputError(f"a plot's name ends in {', '.join(PLOT_SUFFIXES)}", Location(str(path)))


class PlotSamples:
    """Keeps the plotted signals, of evenly spaced frames when a run is long."""

    def __init__(self, model: Model, frames: int) -> None:
        self._stride = -(-frames // _MAX_POINTS)
        names = (name for panel in PANELS if panel in model.signals for name in model.signals[panel].host_names)
        self._parts: dict[str, list[NDArray[np.float64]]] = {name: [] for name in ("time", *names)}

    def observe(self, trace: Trace) -> None:
        for name, parts in self._parts.items():
            parts.append(trace[name][-trace.first_frame % self._stride :: self._stride].astype(np.float64))

    def __getitem__(self, name: str) -> NDArray[np.float64]:
        return np.concatenate(self._parts[name])


def draw_plot(path: Path, title: str, model: Model, runs: Mapping[str, PlotSamples]) -> None:
    """`runs` has one entry for each spec, keyed by its label; the second is dashed."""
    from matplotlib.figure import Figure

    figure = Figure(figsize=(11, 8.5), layout="constrained")
    axes = figure.subplots(len(PANELS) // 2, 2, sharex=True)
    for panel, name in zip(axes.flat, (name for name in PANELS if name in model.signals), strict=False):
        signal = model.signals[name]
        for (label, samples), style in zip(runs.items(), ("-", "--"), strict=False):
            for number, column in enumerate(signal.host_names, 1):
                legend = f"{model.instance_name} {number}" + (f", {label}" if len(runs) > 1 else "")
                colour = f"C{number - 1 + (2 if style == '--' else 0)}"
                width = 2.4 if number == 1 else 1.2  # the first stays visible under an equal second
                panel.plot(samples["time"], samples[column], style, color=colour, linewidth=width, label=legend)
        heading = name.upper() if len(name) <= 3 else name.replace("_", " ").capitalize()
        panel.set_ylabel(f"{heading} ({signal.unit})")
        panel.ticklabel_format(useOffset=False)
        panel.grid(alpha=0.3)
    for panel in axes[-1]:
        panel.set_xlabel("Time (s)")
    legend_box = figure.legend(*axes.flat[0].get_legend_handles_labels(), loc="outside lower center", ncols=2)
    for text in (*legend_box.get_texts(), figure.suptitle(title)):
        text.set_parse_math(False)
    with replacing(path) as scratch:
        figure.savefig(scratch, dpi=100)
