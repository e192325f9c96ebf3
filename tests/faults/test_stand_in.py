"""The stand-in's checks can fail."""

import pytest

from tests.support.stand_in import validation

BUTTON = {"type": 2, "style": 1, "label": "Go", "custom_id": "go"}
MENU = {"type": 3, "custom_id": "menu", "options": [{"label": "One", "value": "1"}]}
TEXT = {"type": 10, "content": "Hello"}
COMMAND = {"name": "play", "description": "Play", "type": 1}
OPTION = {"name": "card", "description": "A card", "type": 3}


def row(*components):
    return {"type": 1, "components": list(components)}


@pytest.mark.parametrize(
    ("body", "path"),
    [
        ({"components": [BUTTON]}, ".components.0.type"),
        ({"components": [row(BUTTON), row(BUTTON)]}, ".components.1.components.0.custom_id"),
        ({"components": [row(MENU | {"min_values": 0})]}, ".components.0.components.0.min_values"),
        ({"components": [row(MENU, BUTTON)]}, ".components.0.components"),
        ({"components": [TEXT] * 41}, "components"),
        ({"components": [TEXT], "content": "Hello"}, "content"),
        (
            {"components": [{"type": 12, "items": [{"media": {"url": "attachment://a.png"}}]}]},
            ".components.0.items.0.media.url",
        ),
    ],
)
def test_a_faulty_message(body, path):
    faults = validation.message(body | {"flags": validation.COMPONENTS_V2}, files=())
    assert [fault for fault, _ in faults] == [path]


@pytest.mark.parametrize(
    ("change", "path"),
    [
        ({"name": "Play"}, "0.name"),
        ({"description_localizations": {"de": "x" * 101}}, "0.description"),
        ({"description_localizations": {"pt": "Jogar"}}, "0.description_localizations"),
        ({"options": [OPTION, OPTION | {"name": "word", "required": True}]}, "0.options"),
        ({"options": [OPTION, OPTION]}, "0.options"),
    ],
)
def test_a_faulty_command(change, path):
    assert [fault for fault, _ in validation.commands([COMMAND | change])] == [path]
