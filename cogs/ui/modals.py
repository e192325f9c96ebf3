"""Forms, which Discord calls modals.

Their answers are routed by id, so one left open across a restart still works.
"""

from collections.abc import Iterator
from typing import Any

from discord import ui

from cogs.ui.components import CustomId


def modal(title: str, custom_id: CustomId, *fields: ui.Label[ui.Modal]) -> ui.Modal:
    """Build a form whose answers come back to the owner of this id."""
    form = ui.Modal(title=title, custom_id=str(custom_id))
    for field in fields:
        form.add_item(field)
    form.stop()  # The router answers it, so discord.py need not keep it.
    return form


def _fields(data: Any) -> Iterator[tuple[str, list[str]]]:
    for label in data.get("components", ()):
        field = label["component"]
        yield (
            field["custom_id"],
            [field["value"] or ""] if "value" in field else field.get("values") or [],
        )


def answers(data: Any) -> dict[str, list[str]]:
    """Return what was entered or chosen in each field of a submitted form."""
    return dict(_fields(data))
