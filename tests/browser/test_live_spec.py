from playwright.sync_api import expect

from support.cell_page import CellPage
from support.cell_server import edit

MARKUP = "<img src=x onerror=alert(1)></script>"
NEW_INPUT = f"""inputs:
  oil_boost: {{unit: <b>, range: [0, 50], group: mine, doc: "{MARKUP}"}}
"""


def test_a_save_rebuilds_and_replays_and_an_error_is_located(live_url, page, spec_copy):
    cell, oil = CellPage(page).open(live_url), spec_copy / "engine" / "oil.yaml"
    cell.restart("Ground idle")
    cell.run(20)
    pressure, digits = cell.reading("OIL PRESS 1"), cell.gauge("OIL PRESS 1").locator(".digits")

    line = edit(oil, "oil_pressure = psi", "oil_pressure = psi + 10 + oil_boost")
    expect(page.get_by_role("alert")).to_contain_text(f"oil.yaml:{line}:")
    expect(page.get_by_role("alert")).to_contain_text("psi + 10 + oil_boost")
    cell.run(1)  # the last good build still runs

    added = spec_copy / "engine" / "mine.yaml"
    added.write_text(NEW_INPUT, encoding="utf-8")
    expect(digits).to_have_text(f"{pressure + 10:.0f}")
    expect(page.get_by_role("alert")).to_be_hidden()
    expect(cell.clock).to_have_text("21.0 s")
    expect(page.locator(".legend .before")).to_be_visible()

    # The new signal has a control, and its words stay text.
    cell.click("More", "tab")
    cell.type_number("Oil boost", 30)
    cell.control("spinbutton", "Oil boost").hover()
    expect(page.locator("#help")).to_have_text(f"oil_boost: {MARKUP}")
    expect(page.locator("img, b")).to_have_count(0)
    cell.run(1)
    assert cell.reading("OIL PRESS 1") == pressure + 40

    edit(added, "[0, 50]", "[0, 5]")
    expect(page.locator("#notice")).to_contain_text("Left out: oil_boost: 30 is outside 0 to 5")
    assert cell.reading("OIL PRESS 1") == pressure + 10


def test_a_page_opened_on_a_faulty_spec_starts_with_the_first_good_save(live_url, page, spec_copy):
    line = edit(spec_copy / "cell.yaml", "signal: egt_N", f"signal: '{MARKUP}'")
    page.goto(live_url)
    expect(page.get_by_role("alert")).to_contain_text(f"cell.yaml:{line}:")
    expect(page.get_by_role("alert")).to_contain_text(MARKUP)
    edit(spec_copy / "cell.yaml", f"'{MARKUP}'", "egt_N")
    expect(CellPage(page).gauge("EGT 1")).to_have_attribute("aria-valuetext", "15 °C")
