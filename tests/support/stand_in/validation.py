"""Discord's checks of a request's body. Each yields the path and the code of what is wrong."""

import re

from discord import Locale

from tests.support.stand_in import errors
from tests.support.stand_in.errors import Rejected

COMPONENTS_V2 = 1 << 15

_ROW, _BUTTON, _MENU, _INPUT, _PEOPLE, _TEXT, _GALLERY, _LABEL, _FILES = (
    1,
    2,
    3,
    4,
    5,
    10,
    12,
    18,
    19,
)
_LINK = 5
_GROUPS = (1, 2)  # The types of option that are a subcommand, or a group of them.
_LOCALES = {locale.value for locale in Locale}


def require_none(faults):
    """Reject the request with Discord's tree of errors, if there are any."""
    tree = {}
    for path, code in faults:
        branch = tree
        for step in filter(None, path.split(".")):
            branch = branch.setdefault(step, {})
        branch.setdefault("_errors", []).append({"code": code, "message": code.capitalize()})
    if tree:
        raise Rejected(errors.INVALID_BODY, fields=tree)


def _length(path, owner, name, least, most):
    if not least <= len(owner.get(name) or ()) <= most:
        yield f"{path}.{name}", "BASE_TYPE_BAD_LENGTH"


def _walk(path, parent):
    children = {f"components.{n}": child for n, child in enumerate(parent.get("components") or ())}
    if "component" in parent:
        children["component"] = parent["component"]
    for step, child in children.items():
        yield f"{path}.{step}", child, parent.get("type")
        yield from _walk(f"{path}.{step}", child)


def _choosing(path, part):
    if part.get("min_values", 1) == 0 and part.get("required", True):
        yield f"{path}.min_values", "COMPONENT_REQUIRED_ZERO_MIN_VALUES"
    if part["type"] == _MENU:
        options = part["options"]
        yield from _length(path, part, "options", max(1, part.get("max_values", 1)), 25)
        if sum(bool(option.get("default")) for option in options) > part.get("max_values", 1):
            yield f"{path}.options", "COMPONENT_TOO_MANY_DEFAULT_VALUES"
        if len({option["value"] for option in options}) < len(options):
            yield f"{path}.options", "SELECT_COMPONENT_OPTION_VALUE_DUPLICATED"
        for number, option in enumerate(options):
            for name, least in (("label", 1), ("value", 1), ("description", 0)):
                yield from _length(f"{path}.options.{number}", option, name, least, 100)
    yield from _length(path, part, "placeholder", 0, 150)


def _component(path, part, files):
    kind = part["type"]
    if kind == _ROW:
        buttons = all(child["type"] == _BUTTON for child in part["components"])
        yield from _length(path, part, "components", 1, 5 if buttons else 1)
    elif kind == _BUTTON:
        yield from _length(path, part, "label", 0 if part.get("emoji") else 1, 80)
        if part["style"] == _LINK:
            yield from _length(path, part, "url", 1, 512)
        else:
            yield from _length(path, part, "custom_id", 1, 100)
    elif kind in (_MENU, _PEOPLE, _FILES):
        yield from _length(path, part, "custom_id", 1, 100)
        yield from _choosing(path, part)
    elif kind == _TEXT:
        yield from _length(path, part, "content", 1, 4000)
    elif kind == _LABEL:
        yield from _length(path, part, "label", 1, 45)
        yield from _length(path, part, "description", 0, 100)
    elif kind == _GALLERY:
        for number, item in enumerate(part["items"]):
            yield from _length(f"{path}.items.{number}", item, "description", 0, 1024)
            if item["media"]["url"].removeprefix("attachment://") not in files:
                yield f"{path}.items.{number}.media.url", "UNFURLED_MEDIA_ITEM_NOT_FOUND"


def _tree(body, files, parents):
    """`parents` lists the types that each type may be in, with None for the top."""
    parts, ids = list(_walk("", body)), set()
    for path, part, parent in parts:
        if parent not in parents.get(part["type"], ()):
            yield f"{path}.type", "UNION_TYPE_CHOICES"
        if part.get("custom_id") in ids:
            yield f"{path}.custom_id", "COMPONENT_CUSTOM_ID_DUPLICATED"
        ids |= {part.get("custom_id")} - {None}
        yield from _component(path, part, files)
    if len(parts) > 40:
        yield "components", "COMPONENT_MAX_TOTAL_COMPONENTS_EXCEEDED"
    if sum(len(part.get("content", "")) for _, part, _ in parts) > 4000:
        yield "components", "COMPONENT_DISPLAYABLE_TEXT_SIZE_EXCEEDED"


def message(body, files):
    """Of a whole message: as it is sent, or as an edit would leave it."""
    parents = dict.fromkeys((_BUTTON, _MENU, _PEOPLE), (_ROW,)) | {_ROW: (None,)}
    if (body.get("flags") or 0) & COMPONENTS_V2:
        parents |= dict.fromkeys((_TEXT, _GALLERY), (None,))
        if body.get("content"):
            yield "content", "MESSAGE_CANNOT_USE_LEGACY_FIELDS_WITH_COMPONENTS_V2"
    yield from _length("", body, "content", 0, 2000)
    yield from _tree(body, files, parents)


def form(body):
    yield from _length("", body, "title", 1, 45)
    yield from _length("", body, "custom_id", 1, 100)
    yield from _length("", body, "components", 1, 5)
    fields = dict.fromkeys((_INPUT, _MENU, _PEOPLE, _FILES), (_LABEL,))
    yield from _tree(body, (), fields | {_LABEL: (None,)})


def _translations(owner, name):
    return [owner.get(name, ""), *(owner.get(f"{name}_localizations") or {}).values()]


def _size(command):
    """Each text counts with its longest translation."""
    own = sum(max(map(len, _translations(command, name))) for name in ("name", "description"))
    inner = [*command.get("options", ()), *command.get("choices", ())]
    return own + len(str(command.get("value", ""))) + sum(map(_size, inner))


def _command(path, command):
    for name in _translations(command, "name"):
        if not re.fullmatch(r"[-\w]{1,32}", name) or name != name.lower():
            yield f"{path}.name", "APPLICATION_COMMAND_INVALID_NAME"
    if not all(1 <= len(text) <= 100 for text in _translations(command, "description")):
        yield f"{path}.description", "BASE_TYPE_BAD_LENGTH"
    if not _LOCALES.issuperset(command.get("description_localizations") or ()):
        yield f"{path}.description_localizations", "ENUM_TYPE_COERCE"
    yield from _length(path, command, "choices", 0, 0 if command.get("autocomplete") else 25)
    for number, choice in enumerate(command.get("choices", ())):
        if not all(1 <= len(text) <= 100 for text in _translations(choice, "name")):
            yield f"{path}.choices.{number}.name", "BASE_TYPE_BAD_LENGTH"
    yield from _length(path, command, "options", 0, 25)
    options = command.get("options", ())
    required = [bool(option.get("required")) for option in options]
    if required != sorted(required, reverse=True):
        yield f"{path}.options", "APPLICATION_COMMAND_OPTIONS_REQUIRED_INVALID"
    if len({option["name"] for option in options}) < len(options):
        yield f"{path}.options", "APPLICATION_COMMAND_OPTIONS_NAME_ALREADY_EXISTS"
    if len({option["type"] in _GROUPS for option in options}) > 1:
        yield f"{path}.options", "APPLICATION_COMMAND_OPTIONS_TYPE_INVALID"
    for number, option in enumerate(options):
        yield from _command(f"{path}.options.{number}", option)


def commands(body):
    for number, command in enumerate(body):
        yield from _command(str(number), command)
        if _size(command) > 8000:
            yield str(number), "APPLICATION_COMMAND_TOO_LARGE"
