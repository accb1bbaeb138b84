"""The guided `segment` of the C++ finds what a plain search finds, whatever the row holds."""

import numpy as np
from hypothesis import example, given
from hypothesis import strategies as st

from cfm56.reference.tables import TableStore
from cfm56.sim.core import Core
from support.property_settings import examples
from support.tiny_model import tiny_model

ANY_CELL = st.floats(width=32, allow_nan=False, allow_infinity=False)
CELLS = st.lists(ANY_CELL, min_size=1, max_size=20) | st.lists(st.integers(-9, 9).map(float), min_size=1, max_size=40)
ROWS = st.lists(CELLS | CELLS.map(sorted), min_size=8, max_size=8)  # several to a build, which is the slow part
AWKWARD_ROWS = [
    [5.0],
    [2.0, 2.0, 2.0],
    [3.0, 9.0, 1.0, 7.0, 7.0, 12.0],
    [-3e38, 0.0, 3e38],
    [0.0, 1e-45, 3e-45, 1e-38],
    [1e9, 1e9 + 64, 1e9 + 128],
    [float(i) for i in range(400)],
    [float(-i) for i in range(300)],
]


def probes(row, more):
    cells = np.float32(row)
    with np.errstate(over="ignore"):
        neighbours = [np.nextafter(cells, np.float32(side)) for side in (-np.inf, np.inf)]
    between = np.linspace(min(row), max(row), 200).astype(np.float32)
    return np.concatenate([cells, *neighbours, between, np.float32([0, -0.0, np.inf, -np.inf, np.nan, *more])])


@examples(4)
@given(ROWS, st.lists(st.floats(width=32), max_size=20))
@example(AWKWARD_ROWS, [])
def test_the_guided_search_equals_a_plain_one(rows, more):
    tables = "".join(
        f"  ROW{i}: {{doc: Cells., origin: estimated, method: Drawn., values: {row}}}\n" for i, row in enumerate(rows)
    )
    functions = "".join(
        f"  find{i}: {{args: [x], returns: i32, body: 'return segment(ROW{i}, x)'}}\n"
        f"  inner{i}: {{args: [x], returns: i32, body: 'return min(segment(ROW{i}, x), len(ROW{i}) - 1)'}}\n"
        f"  crossed{i}: {{args: [x], returns: i32, body: 'return min(segment(ROW{i}, x), len(ROW0) - 1)'}}\n"
        for i in range(len(rows))
    )
    model = tiny_model(f"tables:\n{tables}functions:\n{functions}")
    core, reference = Core(model), TableStore(model)
    for i, row in enumerate(rows):
        values, cells = probes(row, more), np.float32(row)
        plain = [next((j for j in range(1, len(row)) if cells[j] >= x), len(row)) for x in values]
        assert core.call(f"find{i}", values).tolist() == plain
        assert core.call(f"inner{i}", values).tolist() == [min(j, len(row) - 1) for j in plain]
        assert core.call(f"crossed{i}", values).tolist() == [min(j, len(rows[0]) - 1) for j in plain]
        assert (reference.segment(reference.handles[f"ROW{i}"], values) == plain).all()
