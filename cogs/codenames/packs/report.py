"""What is in a pack, and what an upload left out."""

from collections.abc import Mapping, Sequence
from functools import partial

from cogs.codenames.images import cards_image
from cogs.codenames.packs.upload import Dropped
from cogs.ui.language import Language
from cogs.ui.markup import lines, plain
from cogs.ui.message import Message
from games.codenames.cards import describe, word_of
from render.codenames.board import contact_sheet


def size(words: int, pictures: int, _: Language) -> str:
    parts = [
        _.plural("{count} word", "{count} words", words) if words or not pictures else "",
        _.plural("{count} picture", "{count} pictures", pictures) if pictures else "",
    ]
    return _.listing([part for part in parts if part])


def size_of(cards: Sequence[str], _: Language) -> str:
    words = sum(word_of(card) is not None for card in cards)
    return size(words, len(cards) - words, _)


def _first(names: Sequence[str], room: int, _: Language) -> str:
    shown: list[str] = []
    for name in map(partial(plain, limit=40), names):
        room -= len(name) + 2
        if room < 0:
            more = _("and {count} more", count=len(names) - len(shown))
            return f"{', '.join(shown)} {more}"
        shown.append(name)
    return ", ".join(shown)


def dropped(reasons: Mapping[Dropped, Sequence[str]], _: Language) -> str:
    return lines(
        *(
            _("- Left out ({why}): {names}", why=_(reason.value), names=_first(names, 200, _))
            for reason, names in reasons.items()
            if names
        )
    )


def sample(title: str, cards: Sequence[str], room: int, notes: str, _: Language) -> Message:
    """The first cards by name, and the first ten as they will look."""
    names, shown = [describe(card, _.code) for card in cards], cards[:10]
    draw = partial(contact_sheet, shown)
    image = cards_image("pack", shown, draw, ", ".join(names[:10]))
    return Message(lines(title, _first(names, room, _)), image if shown else None, notes)
