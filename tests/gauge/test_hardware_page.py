"""Every line on the hardware page runs, on an L-var that the gauge has."""

import re
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs" / "hardware.md"


def test_every_line_on_the_hardware_page_works(board):
    lines = re.findall(r"`([^`]*\(>?L:LU737_(\w+)\)[^`]*)`", PAGE.read_text(encoding="utf-8"))
    deck = board(fps=10)
    known = set(deck.sim.lvars)
    assert len(lines) > 30
    for code, name in lines:
        assert f"LU737_{name}" in known
        deck.sim.execute(code.replace("@", "512"))
        written = deck[name]
        deck.settle()
        assert deck["last_error"] == 0, code
        assert deck[name] == written or "(>" not in code or name.startswith("quick"), code
