"""Each limit of the rule language: input at the limit works in both back ends, and one more is refused."""

import numpy as np
import pytest
import yaml

from cfm56.errors import InputError
from cfm56.language.documents import parse_document, read_document
from cfm56.sim.core import Core
from cfm56.verify.checker import Checker
from support.random_models import model_of
from support.tiny_model import tiny_model


def functions(*bodies, **sections):
    """A model of the functions g0(x), g1(x) and so on."""
    entries = {f"g{number}": {"args": ["x"], "body": body} for number, body in enumerate(bodies)}
    return yaml.dump({"model": {"name": "limits"}, "functions": entries, **sections}, Dumper=yaml.CSafeDumper)


def long_body(characters):
    return functions("return x #".ljust(characters, "."))


def nested_sum(levels):
    return functions("return x" + " + x" * (levels - 2))


def nested_ifs(levels):
    opening = "".join(f"{' ' * depth}if x > {depth}:\n" for depth in range(levels - 2))
    return functions(f"{opening}{' ' * levels}return x\nreturn 0")


def loop(turns):
    return functions(f"y = x\nfor _ in range({turns}):\n  y += x\nreturn y")


def call_chain(levels):
    """`return f(x)` is three levels, and the last body has two or three."""
    calls = (levels - 2) // 3
    return functions("return " + "-" * ((levels - 2) % 3) + "x", *(f"return g{number}(x)" for number in range(calls)))


def instances(count):
    return functions("return x * f32(part)", model={"name": "limits", "instances": {"name": "part", "count": count}})


def table(points):
    return functions("return T[i32(x)]", tables={"T": {"origin": "published", "values": list(range(points))}})


def long_name(letters):
    return functions(f"{'y' * letters} = x\nreturn {'y' * letters}")


LIMITS = [
    (long_body, 20_000, "at most 20,000 characters"),
    (nested_sum, 50, "more than 50 levels"),
    (nested_ifs, 50, "more than 50 levels"),
    (loop, 1000, "at most 1,000 turns"),
    (call_chain, 150, "more than 150 levels"),
    (instances, 8, "less than or equal to 8"),
    (table, 500, "1 to 500 numbers"),
    (long_name, 64, "at most 64"),
]


def agrees(text):
    checker = Checker(model := model_of(text))
    checker.check_calls(last := list(model.routines)[-1], {"x": np.float32([-1, 2.5, 499, 1e9])}, {})
    return checker.compared[last] == 4


@pytest.mark.parametrize(("make", "limit", "message"), LIMITS)
def test_a_limit_of_the_language(make, limit, message):
    assert agrees(make(limit))
    with pytest.raises(InputError, match=message):
        model_of(make(limit + 1))


def test_rules_that_run_each_other_do_not_multiply_the_code():
    rules = {"r0": {"for_each": "side", "body": "level = level * 0.5 + 1"}}
    rules |= {f"r{number}": {"for_each": "side", "body": f"r{number - 1}()"} for number in range(1, 15)}
    spec = {"outputs": {"level_N": {}}, "rules": rules, "sequences": {"frame": {"steps": ["r14"]}}}
    core = Core(tiny_model(yaml.dump(spec), "frame"))
    assert core.run(core.initial_states(), 1)["level_1"] == 2
    assert len(core.wasm) < 2**15  # under a byte for each time that r0 runs


def test_an_elif_is_not_a_level():
    arms = "".join(f"elif x < {number}:\n return {number}\n" for number in range(600))
    assert agrees(functions(f"if x < -5:\n return x\n{arms}return 0"))


@pytest.mark.parametrize(
    "body",
    [
        "return " + "(" * 9000 + "x" + ")" * 9000,
        "return " + "-" * 19_000 + "x",
        "return x" + "+x" * 9000,
        "return x" + ".a" * 9000,
        "return " + "x if x else " * 1500 + "x",
    ],
    ids=range(5),
)
def test_nesting_far_past_the_limit(body):
    with pytest.raises(InputError, match="nested"):
        model_of(functions(body))


@pytest.mark.parametrize(
    "bodies",
    [
        ["y = x\nfor a in range(1000):\n for b in range(1000):\n  for c in range(1000):\n   y += x\nreturn y"],
        ["return x", *(f"return g{number}(x) + g{number}(x)" for number in range(35))],
    ],
)
def test_work_that_multiplies(bodies):
    with pytest.raises(InputError, match="1,000,000,000 operations"):
        model_of(functions(*bodies))


def test_file_size(tmp_path):
    (path := tmp_path / "large.yaml").write_bytes(b"a: 1 #".ljust(2_000_000, b"."))
    assert read_document(path).root.plain() == {"a": "1"}
    path.write_bytes(b"a: 1 #".ljust(2_000_001, b"."))
    with pytest.raises(InputError, match="larger than 2,000,000 bytes"):
        read_document(path)


def test_yaml_depth():
    assert parse_document("[" * 20 + "x" + "]" * 20, "deep").root.depth == 20
    with pytest.raises(InputError, match="more than 20 levels"):
        parse_document("[" * 21 + "x", "deep")  # never closed: reading stops before it could find that
    with pytest.raises(InputError, match=r"more than 20 levels|maximum nesting depth"):  # libyaml's own, if it has one
        parse_document("[" * 900_000, "deep")


def test_yaml_values():
    thousand = f"- &a [{'x,' * 999}]\n"
    text = thousand + "- *a\n" * 198 + "- x\n" * 999
    assert parse_document(text, "many").root.size == 200_000
    with pytest.raises(InputError, match="more than 200,000 values"):
        parse_document(text + "- x\n", "many")


def test_an_alias_bomb_is_refused_at_the_line_that_passes_the_limit():
    lines = ["a0: &a0 x", *(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 10}]" for n in range(15))]
    with pytest.raises(InputError, match="counting what aliases repeat") as refusal:
        parse_document("\n".join(lines), "bomb")
    assert refusal.value.location.line == 7


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: &a [*a]", "no anchor before it"),
        ("a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(30)), "more than 20 levels"),
    ],
    ids=["cycle", "tower"],
)
def test_aliases_cannot_hide_depth(text, message):
    with pytest.raises(InputError, match=message):
        parse_document(text, "aliases")
