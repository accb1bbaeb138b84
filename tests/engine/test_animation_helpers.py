"""The helpers that move a value, against engine spec 5.1 and 10.1. Each frame here lasts 0.1 s."""

import pytest


@pytest.fixture
def move(spec):
    return lambda helper, *arguments: spec.core.call(helper, *arguments, signals={"dt": 0.1})[()]


@pytest.mark.parametrize(
    ("current", "target", "gain", "expected"),
    [
        (2, 6, 1, 2.4),
        (6, 2, 0.5, 5.8),
        (2, 6, 200, 6),  # no overshoot
        (6, 2, 200, 2),
        (20, 5, 1, 9.5),  # it starts from within the range
        (-20, 5, 1, 0.5),
        (9, 50, 1, 10),  # and ends within it
        (1, -50, 1, 0),
    ],
)
def test_lag(move, current, target, gain, expected):
    assert move("lag", current, target, 0, 10, gain) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("current", "target", "expected"), [(2, 6, 2.3), (6, 2, 5.7), (5.9, 6, 6), (6.1, 6, 6), (6, 6, 6), (9.9, 50, 10)]
)
def test_ramp(move, current, target, expected):
    assert move("ramp", current, target, 0, 10, 3) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("current", "target", "seconds", "expected"),
    [
        (2, 6, 0.25, 2.4),
        (6, 2, 0.25, 5.6),
        (5.9, 6, 0.25, 6),
        (6.1, 6, 0.25, 6),
        (20, 5, 0.25, 10),  # outside the range it only comes back to the edge
        (-20, 5, 0.25, 0),
        (2, 6, 0, 2.1),  # no time counts as 1 s
        (2, 6, -3, 2.1),
    ],
)
def test_travel(move, current, target, seconds, expected):
    assert move("travel", current, target, 0, 10, seconds) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("position", "opens", "expected"), [(0.5, True, 0.54), (0.5, False, 0.46), (0.99, True, 1), (0.01, False, 0)]
)
def test_stroke(move, position, opens, expected):
    assert move("stroke", position, opens, 2.5) == pytest.approx(expected)


@pytest.mark.parametrize(("helper", "very_slow"), [("lag", 1e-4), ("ramp", 1e-4), ("travel", 1e4)])
@pytest.mark.parametrize(("end", "inwards"), [(0, 1), (10, -1)])
@pytest.mark.parametrize(
    ("current_off", "target_off", "snaps"), [(0.0099, 0.00099, True), (0.0101, 0, False), (0.0099, 0.00101, False)]
)
def test_snapping_at_the_ends(move, helper, very_slow, end, inwards, current_off, target_off, snaps):
    current = end + inwards * current_off
    moved = move(helper, current, end + inwards * target_off, 0, 10, very_slow)
    assert moved == (end if snaps else pytest.approx(current, abs=2e-5))
