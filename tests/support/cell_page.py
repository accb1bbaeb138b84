"""The test cell's page, worked as a user works it. Time passes by key presses, never by the wall clock."""

from playwright.sync_api import expect


class CellPage:
    def __init__(self, page):
        self.page = page

    def open(self, url):
        """Opens the page, paused at time 0."""
        self.page.goto(url)
        self.click("Pause")
        self.click("Restart")
        expect(self.clock).to_have_text("0.0 s")
        return self

    @property
    def clock(self):
        return self.page.get_by_role("timer")

    def click(self, name, role="button"):
        self.control(role, name).click()

    def control(self, role, name):
        return self.page.get_by_role(role, name=name, exact=True)

    def choose(self, name, choice):
        self.control("combobox", name).select_option(choice)

    def restart(self, start):
        self.choose("Start", start)
        self.click("Restart")

    def detent(self, switch, position):
        return self.control("radiogroup", switch).get_by_role("radio", name=position, exact=True)

    def type_number(self, name, number):
        field = self.control("spinbutton", name)
        field.fill(str(number))
        field.press("Enter")
        field.blur()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def run(self, seconds):
        self.press(*"." * seconds)
        self.drawn()

    def run_until(self, condition, most_seconds):
        for _ in range(most_seconds):
            self.run(1)
            if condition():
                return
        raise AssertionError(f"it did not happen in {most_seconds} s")

    def drawn(self):
        self.page.evaluate("new Promise(requestAnimationFrame)")

    def gauge(self, name):
        return self.control("meter", name)

    def reading(self, name):
        return float(self.gauge(name).locator(".digits").text_content())

    def status(self, engine):
        return self.control("status", f"Engine {engine}")

    def download(self, folder):
        with self.page.expect_download() as download:
            self.click("Download scenario")
        path = folder / download.value.suggested_filename
        download.value.save_as(path)
        return path

    def state(self):
        return bytes(self.page.evaluate("[...cell.core.bytes]"))
