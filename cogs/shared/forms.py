"""Forms. Their answers are routed by id, so one left open across a restart still works."""

from collections.abc import Iterator
from typing import Any

from discord import ui

from cogs.shared.controls import Control


def form(title: str, control: Control, *fields: ui.Label[Any]) -> ui.Modal:
    modal = ui.Modal(title=title, custom_id=str(control))
    for field in fields:
        modal.add_item(field)
    modal.stop()
    return modal


def _fields(data: Any) -> Iterator[tuple[str, list[str]]]:
    for label in data.get("components", ()):
        field = label["component"]
        yield (
            field["custom_id"],
            [field["value"] or ""] if "value" in field else field.get("values") or [],
        )


def answers(data: Any) -> dict[str, list[str]]:
    """What was entered or chosen in each field of a submitted form."""
    return dict(_fields(data))
