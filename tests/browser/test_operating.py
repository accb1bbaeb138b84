import re

import pytest
from playwright.sync_api import expect


def test_a_start_by_clicking_releases_the_switch_and_settles_at_idle(cell):
    expect(cell.gauge("FF 1")).to_have_attribute("aria-valuetext", "blank")
    expect(cell.control("img", "LOW OIL PRESSURE 1")).to_be_visible()
    cell.click("Ground air", "checkbox")
    cell.detent("Engine start 1", "GRD").click()
    cell.run_until(lambda: cell.reading("N2 1") >= 25, 40)
    expect(cell.control("img", "START VALVE OPEN 1")).to_be_visible()
    expect(cell.gauge("EGT 1").locator(".extra")).to_be_visible()
    cell.detent("Start lever 1", "IDLE").click()

    cell.run_until(cell.detent("Engine start 1", "OFF").is_checked, 60)
    assert 55.3 <= cell.reading("N2 1") < 59  # engine spec 4.11.2, seen up to a second late
    cell.run(60)
    assert [cell.reading(name) for name in ("N1 1", "N2 1", "N2 2")] == [19.3, 59.8, 0]  # the measured idle
    assert cell.reading("FF 1") == pytest.approx(0.082 * 3.6, abs=0.01)
    expect(cell.status(1)).to_have_text("Running.")
    for gone in (cell.control("img", "START VALVE OPEN 1"), cell.control("img", "LOW OIL PRESSURE 1")):
        expect(gone).to_have_count(0)
    expect(cell.gauge("EGT 1").locator(".extra")).to_be_hidden()


def test_a_hot_start_is_shown_and_aborted(cell):
    cell.click("APU bleed", "checkbox")
    cell.click("Failures", "tab")
    cell.click("Fail hot start 2", "checkbox")
    cell.detent("Engine start 2", "GRD").click()
    cell.run_until(lambda: cell.reading("N2 2") >= 25, 60)
    cell.detent("Start lever 2", "IDLE").click()
    cell.run_until(lambda: "Hot start" in cell.status(2).text_content(), 30)
    assert cell.reading("EGT 2") > 585  # engine spec 4.11.4

    # The box blinks once a second, so look at it in quarters of one.
    looks = set()
    for _ in range(4):
        cell.page.evaluate("cell.session.advance(8), cell.redraw()")
        cell.drawn()
        looks.add("highlighted" in cell.gauge("EGT 2").get_attribute("class"))
    assert looks == {True, False}
    cell.run_until(lambda: "aborted" in cell.status(2).text_content(), 30)


def test_it_says_why_a_start_is_blocked(cell):
    cell.run(1)
    expect(cell.status(1)).to_contain_text("No start air")
    for name in ("APU bleed", "Pack left", "Pack right"):
        cell.click(name, "checkbox")
    cell.run(5)
    expect(cell.status(1)).to_contain_text("The packs take the start air")


def test_shortcuts_start_an_engine_and_reverse_it(cell):
    cell.press("g", "2")
    cell.run(25)
    cell.press("4")
    cell.run(40)
    expect(cell.status(2)).to_have_text("Running.")
    cell.press("r")
    cell.run(1)
    expect(cell.gauge("N1 2").locator(".message.amber")).to_have_text("REV")
    cell.run(15)
    expect(cell.gauge("N1 2").locator(".message.green")).to_have_text("REV")
    assert cell.reading("THRUST 2") < 0
    cell.press("?")
    expect(cell.control("dialog", "Keys")).to_contain_text("Full reverse")


def test_tab_and_the_arrows_work_the_controls(cell):
    def tab_to(control):
        for _ in range(30):
            if control.evaluate("element => element === document.activeElement"):
                return
            cell.press("Tab")
        raise AssertionError("Tab does not reach it")

    tab_to(cell.detent("Engine start 1", "OFF"))
    cell.press("ArrowLeft")
    tab_to(cell.control("slider", "Thrust 1"))
    cell.press("ArrowUp", "ArrowUp")
    tab_to(cell.control("checkbox", "Ground air"))
    cell.press("Space")
    cell.run(10)
    assert cell.reading("N2 1") > 5
    expect(cell.control("slider", "Thrust 2")).to_have_value("0.02")
    cell.press("Shift+Tab", "ArrowRight")
    expect(cell.control("tabpanel", "Failures")).to_be_visible()


def test_the_clock_runs_speeds_up_and_pauses(cell):
    cell.press("+")
    expect(cell.control("combobox", "Speed")).to_have_value("2")
    cell.choose("Speed", "64")
    cell.click("Resume")
    expect(cell.clock).to_have_text(re.compile(r"^\d{3,}"))
    cell.click("Pause")
    before = cell.state()
    for _ in range(10):
        cell.drawn()
    assert cell.state() == before


def test_air_data_follow_the_flight_and_a_bad_number_changes_nothing(cell):
    cell.type_number("Altitude", 10000)
    expect(cell.control("spinbutton", "Outside air")).to_have_value("-4.812")  # 15 − 1.9812 × 10
    cell.type_number("Altitude", 99000)
    expect(cell.page.locator("#notice")).to_contain_text("outside -2000 to 60000 ft")
    expect(cell.control("spinbutton", "Altitude")).to_have_value("10000")


OVERFLOWING = """() => [document.documentElement, ...document.querySelectorAll(
    "header, main > section, .status, .row, .legend, .engine, .lever, [role=tablist]")]
  .filter((e) => e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight + 1)
  .map((e) => e.outerHTML.slice(0, 120))"""


@pytest.mark.parametrize(("width", "height"), [(1280, 720), (1366, 768), (1280, 580)])
def test_it_fits_a_laptop(cell, width, height):
    cell.page.set_viewport_size({"width": width, "height": height})
    for tab in cell.page.get_by_role("tab").all():
        tab.click()
        cell.run(1)
        assert cell.page.evaluate(OVERFLOWING) == []
    for text in cell.page.evaluate("cell.core.build.layout.pedestal.status.map(({text}) => text)"):
        cell.status(1).evaluate("(line, text) => line.textContent = text", text)
        assert cell.page.evaluate(OVERFLOWING) == []
