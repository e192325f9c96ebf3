"""Our components are the JSON that discord.py's own would be."""

import pytest
from discord import ButtonStyle, MediaGalleryItem, ui

from cogs.ui import layout
from cogs.ui.components import Button, CustomId, Link

ID = CustomId("game", 1, 2, "act", "x")


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (Button("Go", ID), {"label": "Go", "custom_id": str(ID)}),
        (
            Button(None, ID, ButtonStyle.danger, "💀", enabled=False),
            {"custom_id": str(ID), "style": ButtonStyle.danger, "emoji": "💀", "disabled": True},
        ),
        (Link("Back", "https://example.org"), {"label": "Back", "url": "https://example.org"}),
    ],
)
def test_a_button(ours, theirs):
    [button] = layout.action_row([ours])["components"]
    assert {"disabled": False} | button == ui.Button(**theirs).to_component_dict()


def test_an_image():
    gallery = ui.MediaGallery(MediaGalleryItem("attachment://a.png", description="A board"))
    assert layout.attached_image("a.png", "A board") == gallery.to_component_dict()
