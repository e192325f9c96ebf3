"""What is in a pack, and what an upload has left out."""

from collections.abc import Sequence
from functools import partial

from cogs.codenames.images import cards_image
from cogs.codenames.packs.reading.found import Dropped, LeftOut
from cogs.ui.language import N_, Language
from cogs.ui.markup import lines, plain
from cogs.ui.message import Image
from games.codenames.cards import describe, lacks_description, word_of
from render.codenames.board import contact_sheet

WHY = {
    Dropped.TWICE: N_("there already"),
    Dropped.HEADING: N_("a heading"),
    Dropped.COMMENT: N_("a comment"),
    Dropped.NUMBERING: N_("numbering"),
    Dropped.OTHER_COLUMN: N_("not in the column of words"),
    Dropped.NO_LETTER: N_("no letter in it"),
    Dropped.TOO_LONG: N_("over 40 characters (put commas between words)"),
    Dropped.UNDRAWABLE: N_("I cannot draw its characters"),
    Dropped.OTHER_TYPE: N_("not a TXT, CSV, JSON, XLSX, ZIP or picture file"),
    Dropped.NOT_A_PICTURE: N_("in a ZIP, but not a picture"),
    Dropped.UNREADABLE: N_("could not be read"),
    Dropped.BAD_JSON: N_("JSON with a missing bracket, quote or comma"),
    Dropped.NOT_TEXT: N_("not text that I can read; save it as UTF-8"),
}


def size(words: int, pictures: int, _: Language) -> str:
    """Put a number of words and pictures into words."""
    parts = [
        _.plural("{count} word", "{count} words", words) if words or not pictures else "",
        _.plural("{count} picture", "{count} pictures", pictures) if pictures else "",
    ]
    return _.listing([part for part in parts if part])


def size_of(cards: Sequence[str], _: Language) -> str:
    """Say how many words and pictures these are."""
    words = sum(word_of(card) is not None for card in cards)
    return size(words, len(cards) - words, _)


def first(names: Sequence[str], count: int, room: int, _: Language) -> str:
    """List as many of `count` names as fit the `room`, and say how many more there are."""
    shown: list[str] = []
    for name in map(partial(plain, limit=40), names):
        room -= len(name) + 2
        if room < 0:
            break
        shown.append(name)
    more = _("and {count} more", count=count - len(shown)) if count > len(shown) else ""
    return f"{', '.join(shown)} {more}".strip()


def left_out(left: LeftOut, _: Language) -> str:
    """Write a line for each reason."""
    return lines(
        *(
            _(
                "- Left out ({why}): {names}",
                why=_(WHY[reason]),
                names=first(names, left.counts[reason], 120, _),
            )
            for reason, names in left.names.items()
        )
    )


def about_descriptions(cards: Sequence[str], _: Language) -> str:
    """Say what a picture's name is for, and how many of these have none."""
    if all(map(word_of, cards)):
        return ""
    why = _(
        "Computers and screen readers know a picture only by its description, which is its file's"
        " name. `/keycard pack edit` changes it."
    )
    if not (count := sum(map(lacks_description, cards))):
        return why
    return (
        _.plural(
            "⚠️ {count} picture has no description.",
            "⚠️ {count} pictures have no description.",
            count,
        )
        + f" {why}"
    )


def sheet(cards: Sequence[str], _: Language) -> Image | None:
    """Show cards as they will look, numbered from 1."""
    alt = ", ".join(describe(card, _.code) for card in cards)
    return cards_image("pack", cards, partial(contact_sheet, cards), alt) if cards else None
