"""Forms. Their answers are routed by id, so one left open across a restart still works."""

from collections.abc import Iterator
from typing import Any

from discord import ui

from cogs.ui.components import CustomId


def modal(title: str, custom_id: CustomId, *fields: ui.Label[Any]) -> ui.Modal:
    form = ui.Modal(title=title, custom_id=str(custom_id))
    for field in fields:
        form.add_item(field)
    form.stop()
    return form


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
