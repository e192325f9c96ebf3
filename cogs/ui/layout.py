"""Components as Discord's JSON.

discord.py's own classes would give the same, but they are built to be kept and called back, and
cost several times as much for the 40 components of a board.
"""

from discord import ButtonStyle, ComponentType, ui

from cogs.ui.components import Button, Link, Menu, People, Row

_ALT_LIMIT = 1024
_BUTTON = ComponentType.button.value

Component = dict[str, object]


class Layout(ui.LayoutView):
    """Hands finished components to discord.py."""

    def __init__(self, components: list[Component]) -> None:
        super().__init__(timeout=None)
        self._components = components
        self.stop()  # The router answers presses by id, so discord.py need not keep the view.

    def to_components(self) -> list[Component]:
        return self._components

    def has_components_v2(self) -> bool:
        return True


def text(content: str) -> Component:
    return {"type": ComponentType.text_display.value, "content": content}


def attached_image(name: str, alt: str) -> Component:
    if len(alt) > _ALT_LIMIT:
        alt = alt[:_ALT_LIMIT].rpartition(" ")[0] + "…"
    item = {"media": {"url": f"attachment://{name}"}, "description": alt, "spoiler": False}
    return {"type": ComponentType.media_gallery.value, "items": [item]}


def action_row(row: Row) -> Component:
    return {"type": ComponentType.action_row.value, "components": [_item(item) for item in row]}


def _item(item: Button | Link | Menu | People) -> Component:
    match item:
        case Button():
            return _button(item)
        case Link(label, url):
            return {"type": _BUTTON, "style": ButtonStyle.link.value, "label": label, "url": url}
        case Menu(options=options, several=several):
            return _menu(ComponentType.string_select, item) | {
                "options": [option.to_dict() for option in options],
                "min_values": 0 if several else 1,
                "max_values": len(options) if several else 1,
                "required": not several,  # Discord refuses a required menu that may stay empty.
            }
        case People():
            return _menu(ComponentType.user_select, item)


def _button(button: Button) -> Component:
    component: Component = {
        "type": _BUTTON,
        "style": button.style.value,
        "custom_id": str(button.custom_id),
        "disabled": not button.enabled,
    }
    if button.label:
        component["label"] = button.label
    if button.emoji:
        component["emoji"] = {"id": None, "name": button.emoji}
    return component


def _menu(kind: ComponentType, menu: Menu | People) -> Component:
    return {"type": kind.value, "custom_id": str(menu.custom_id), "placeholder": menu.placeholder}
