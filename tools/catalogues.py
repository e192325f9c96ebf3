"""Brings the translation catalogues in line with the code, and prints how complete each is."""

import ast
from pathlib import Path
from typing import Any

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

COGS = Path(__file__).parents[1] / "cogs"

# Discord's limits, by the call that a message stands in.
_LIMITS = {"T_": 100, "Button": 80, "Link": 80, "modal": 45, "ui.Label": 45, "SelectOption": 100}
_DESCRIPTION = 100
_SHORT, _LABEL = 40, 80  # Any short message may end up on a button or in a menu.


def _limits_in(call: ast.Call) -> dict[str, int]:
    if (limit := _LIMITS.get(ast.unparse(call.func))) is None:
        return {}
    named = {each.arg: each.value for each in call.keywords}
    texts = [(value, limit) for value in (*call.args[:1], named.get("text"), named.get("label"))]
    return {
        node.value: most
        for value, most in (*texts, (named.get("description"), _DESCRIPTION))
        for node in (ast.walk(value) if value else ())
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    }


def limits() -> dict[str, int]:
    """Return how many characters Discord allows for each message that it limits."""
    ids = (message.id for message in messages_in_code() if isinstance(message.id, str))
    found = {text: _LABEL for text in ids if 0 < len(text) <= _SHORT}
    for path in COGS.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            for text, limit in (_limits_in(node) if isinstance(node, ast.Call) else {}).items():
                found[text] = min(limit, found.get(text, limit))
    return found


def messages_in_code() -> Catalog:
    catalogue = Catalog()
    keywords: dict[str, Any] = {
        "_": None,
        "N_": None,
        "T_": None,
        "plural": (1, 2),
        "in_context": ((1, "c"), 2),
    }
    for _file, _line, message, _comments, context in extract_from_dir(COGS, keywords=keywords):
        catalogue.add(message, context=context)
    return catalogue


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """List a message's or a translation's singular and plural forms."""
    return [text] if isinstance(text, str) else list(text or [""])


def is_translated(message: Message) -> bool:
    return all(forms(message.string)) and not message.fuzzy


def main() -> None:
    template = messages_in_code()
    for path in sorted((COGS / "locales").glob("*.po")):
        with path.open("rb") as file:
            catalogue = read_po(file)
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        with path.open("wb") as file:
            write_po(file, catalogue, width=100, ignore_obsolete=True)
        done = sum(is_translated(message) for message in catalogue if message.id)
        print(f"{path.name}: {done} of {len(catalogue)} messages, {done * 100 // len(catalogue)}%")


if __name__ == "__main__":
    main()
