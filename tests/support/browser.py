"""`keycard demo` as a process of its own, and its page in headless Chromium."""

import os
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from playwright.sync_api import TimeoutError as PageTimeout
from playwright.sync_api import expect, sync_playwright
from pydantic import TypeAdapter

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
# Chromium would otherwise call its makers' servers.
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def _is_action(request):
    return request.method == "POST" and "action" in request.url


class Demo:
    def __init__(self, page, folder):
        self.page = page
        self._folder = folder
        self.app = page.locator("#preview-app")
        self._actions = []
        page.on("request", lambda request: _is_action(request) and self._actions.append(request))
        self.settle()

    def settle(self):
        self.page.wait_for_function("() => window.simcordPreview?.ready")

    def _act(self, gesture):
        """The page loses a click if it is redrawn just then, and a person would click again."""
        before = len(self._actions)
        for _ in range(3):
            gesture()
            if len(self._actions) == before:
                with suppress(PageTimeout):
                    self.page.wait_for_event("request", _is_action, timeout=5000)
            if len(self._actions) > before:
                break
        self._actions[before].response()
        self.settle()

    def be(self, name):
        picker = self.page.locator("#viewer-picker")
        option = picker.locator("option", has_text=name)
        if picker.input_value() != option.get_attribute("value"):
            self._act(lambda: picker.select_option(option.get_attribute("value")))

    def command(self, name):
        self.page.locator("#channel-composer-input").fill(f"/{name}")
        self.page.get_by_role("option", name=f"/{name}").first.click()
        self.page.keyboard.press("Escape")  # Closes the list of options, if there is one.
        self._act(self.page.locator("#send-message").click)

    def press(self, label):
        name = re.compile(rf"^\W*{re.escape(label)}$")  # After any emoji.
        self._act(self.app.get_by_role("button", name=name).last.click)

    def choose(self, menu, option):
        """In a form."""
        self.page.get_by_role("dialog").get_by_role("combobox").nth(menu).click()
        self.page.get_by_role("option", name=option, exact=True).click()

    def pick(self, menu, option):
        """In a message."""
        self.scroll_down()
        self.app.get_by_role("combobox", name=menu).last.click()
        self._act(self.page.get_by_role("option", name=option).first.click)

    def scroll_down(self):
        self.page.locator("#channel-timeline").evaluate("list => list.scrollTop = 1e9")
        self.page.wait_for_timeout(300)

    def sees(self, text, seconds=15):
        expect(self.app.get_by_text(text).last).to_be_visible(timeout=seconds * 1000)

    def stored(self, kind, table="matches"):
        """The newest game's state, so that the test knows which moves are good ones."""
        [path] = self._folder.glob("*/demo.db")
        with closing(sqlite3.connect(path)) as database:
            query = f"SELECT state_json FROM {table} ORDER BY rowid DESC"
            return TypeAdapter(kind).validate_json(database.execute(query).fetchone()[0])


@contextmanager
def running_demo(folder, *arguments, width=1000, height=1100, scale=1):
    process = subprocess.Popen(
        [sys.executable, "-m", "tests.support.seeded", "demo", *arguments],
        env={**os.environ, "TMPDIR": str(folder), "PYTHONPATH": str(Path(__file__).parents[2])},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )
    try:
        url = next(line.strip() for line in process.stdout if "http://127.0.0.1" in line)
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
            size = {"width": width, "height": height}
            page = browser.new_page(viewport=size, device_scale_factor=scale)
            page.goto(url)
            yield Demo(page, folder)
            browser.close()
    finally:
        process.send_signal(signal.SIGINT)
        errors = process.communicate(timeout=30)[1]
        print(errors)
    assert (process.returncode, errors) == (0, "")
