"""Setting up and reading runs of the engines, in tests."""

import numpy as np

from cfm56 import Simulation

FRAME = 1 / 30
CRUISE = {"altitude_ft": 35000, "mach": 0.8}


def running(spec, flight=None, *, profile=None, seed=1, scatter=False, **signals):
    """Both engines running and settled."""
    return Simulation(
        spec, start="running", flight=flight, profile=profile, seed=seed, scatter=scatter, signals=signals
    )


def both(**signals):
    """Each signal for engine 1 and engine 2."""
    return {f"{name}_{engine}": value for name, value in signals.items() for engine in (1, 2)}


def first_time(trace, condition):
    assert condition.any(), "it never happened"
    return trace.time[condition.argmax()]


def spells(flag):
    """The lengths in seconds of the finished spells in which a flag is on, and of the gaps between them."""
    edges = np.flatnonzero(np.diff(np.concatenate([[False], flag]).astype(int)))
    lengths = np.diff(edges) * FRAME
    return lengths[0::2], lengths[1::2]


def start_engine(simulation, engine, seconds):
    """GRD, the start lever at 25 % N2, and then a trace of so many seconds."""
    simulation[f"start_switch_{engine}"] = "GRD"
    motoring = simulation.look_ahead(round(90 / FRAME))
    ready = motoring[f"n2_{engine}"] >= 25
    assert ready.any(), "the starter never reached 25 % N2"
    simulation.advance_to(motoring, int(ready.argmax()) + 1)
    simulation[f"start_lever_{engine}"] = 1
    return simulation.run(seconds)


def assert_steady_ground_idle(trace, engine):
    """The engine lights, stays lit with no abort, and ends at a steady ground idle."""
    lit, last = trace[f"running_{engine}"], trace.rows[-round(20 / FRAME) :]
    assert lit[round(3 / FRAME) :].all()
    assert not trace[f"start_aborted_{engine}"].any()
    assert (trace[f"idle_mode_{engine}"] == 0).all()
    assert not last[f"starting_{engine}"].any()
    assert (last[f"start_switch_{engine}"] == 1).all()
    assert last[f"n2_{engine}"].min() >= 58
    assert np.ptp(last[f"n2_{engine}"]) < 0.1
    return last[-1]
