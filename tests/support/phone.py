"""The night's channel on a phone's screen, in headless Chromium."""

import os
from contextlib import asynccontextmanager
from pathlib import Path

from playwright.async_api import async_playwright

from tests.support.browser import CHROMIUM, QUIET

_WIDTH = 360
_READY = "window.simcordPreview?.ready"
_MEASURE = """message => {
    const box = element => {
        const {left, top, right, bottom} = element.getBoundingClientRect();
        const origin = message.getBoundingClientRect().top;
        return [left, top - origin, right, bottom - origin].map(Math.round);
    };
    const image = message.querySelector('img[src^="blob:"]:not([class*=avatar])');
    return [image && box(image), [...message.querySelectorAll('.component-button')].map(box)];
}"""


class Phone:
    def __init__(self, page, preview):
        self._page, self._preview = page, preview

    async def look(self, name=None):
        """The boxes of the last message's image and buttons: left, top, right and bottom."""
        seen = await self._page.evaluate("window.simcordPreview.publishedRevision")
        await self._preview.refresh()
        await self._page.wait_for_function(
            f"() => simcordPreview.publishedRevision > {seen} && {_READY}"
        )
        last = self._page.locator("#channel-timeline [data-message-id]").last
        if name and (folder := os.environ.get("KEYCARD_SCREENSHOTS")):
            await last.screenshot(path=Path(folder) / f"{name}.png")
        return await last.evaluate(_MEASURE)

    async def height(self, name=None):
        """From the top of the image to the last button."""
        image, buttons = await self.look(name)
        return buttons[-1][3] - image[1]


@asynccontextmanager
async def phone(night, viewer):
    async with (
        night.env.preview(night.channel, viewers=[viewer], layout="channel") as preview,
        async_playwright() as playwright,
    ):
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        page = await browser.new_page(viewport={"width": _WIDTH, "height": 1400})
        await page.goto(preview.url)
        await page.wait_for_function(f"() => {_READY}")
        yield Phone(page, preview)
        await browser.close()
