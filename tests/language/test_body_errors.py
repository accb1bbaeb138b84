"""Every refused body names its line, its column and the cause."""

import pytest

from cfm56 import InputError
from support.tiny_model import one_function, tiny_model


@pytest.mark.parametrize(
    ("body", "place", "cause"),
    [
        ("return y", "6:14", "unknown name 'y'"),
        ("speed = x\nreturn sped", "7:14", "did you mean 'speed'?"),
        ("return x + f64(x)", "6:18", "expected f32, but this is f64"),
        ("return f64(x)", "6:14", "convert it with f32(...)"),
        ("if x:\n    return 1\nreturn 0", "6:10", "expected bool"),
        ("return 0,5", "6:14", "decimal point"),
        ("return x ** 2", "6:14", "call pow(x, y)"),
        ("return f32(i32(x) / 2)", "6:18", "'/' does not work on i32"),
        ("return f32(i32(x) + 0.5)", "6:27", "whole number"),
        ("return f32(i32(x) << 32)", "6:28", "count of a shift"),
        ("return f32(u32(x))", "6:22", "f32 cannot be converted to u32"),
        ("return 1e39", "6:14", "too large for f32"),
        ("if x > 0:\n    y = 1\nreturn y", "8:14", "not assigned on every path"),
        ("for i in range(3):\n    y = x\nreturn y", "8:14", "not assigned on every path"),
        ("y = x\nreturn x", "6:7", "assigned but never read"),
        ("x = 1\nreturn x", "6:7", "is an argument"),
        ("if x > 0:\n    return 1", "6:7", "without 'return'"),
        ("return x\nreturn x", "7:7", "can never run"),
        ("while x > 0:\n    pass\nreturn x", "6:7", "a statement is"),
        ("for i in range(i32(x)):\n    pass\nreturn x", "6:22", "a loop bound is"),
        ("for i in range(1001):\n    pass\nreturn x", "6:22", "at most 1,000 turns"),
        ("return rescael(x)", "6:14", "unknown function 'rescael'"),
        ("return min(x)", "6:14", "2 to 8 arguments"),
        ("return __import__('os')", "6:14", "unknown function"),
        ("return (x", "6:14", "never closed"),
        ("return 1 if x > 0 else 0  # never true", "6:19", "give the reason"),
    ],
)
def test_a_bad_body_is_located(body, place, cause):
    with pytest.raises(InputError) as error:
        one_function(body)
    assert str(error.value.location) == f"spec.yaml:{place}"
    assert cause in error.value.message


def test_recursion_is_refused():
    with pytest.raises(InputError, match=r"recursion is not allowed: (f calls g calls f|g calls f calls g)"):
        one_function("return g(x)", after="  g: {args: [x], body: return f(x)}")


SIGNALS = """
inputs: {given_N: {}}
outputs: {made_N: {}}
functions:
  bump:
    body: |
      made += 1
      return made
rules:
  tick:
    %s
    body: %s
"""


@pytest.mark.parametrize(
    ("for_each", "body", "cause"),
    [
        ("for_each: side", "given = made", "only the host writes"),
        ("doc: shared", "made[1] = given", "add 'for_each: side'"),
        ("for_each: side", "made = given[3]", "from 1 to 2"),
        ("for_each: side", "made = given + bump()", "has effects"),
        ("for_each: side", "maed = given", "did you mean 'made'?"),
        ("for_each: engine", "made = given", "can only be 'side'"),
    ],
)
def test_signals_are_used_as_their_kind_allows(for_each, body, cause):
    with pytest.raises(InputError) as error:
        tiny_model(SIGNALS % (for_each, body), entries="tick")
    assert cause in error.value.message


def test_effects_are_derived_through_calls():
    model = tiny_model(SIGNALS % ("for_each: side", "|\n      y = bump()\n      made[other] = y * given"), "tick")
    effects = model.routines["tick"].effects
    assert (effects.reads, effects.writes, effects.uses) == ({"given", "made"}, {"made"}, {"bump"})
