"""What the things of Codenames are called."""

from collections.abc import Mapping

from cogs.ui.language import N_, Language
from cogs.ui.markup import plain
from games.codenames.board import (
    DUET_IDENTITIES,
    TEAM_IDENTITIES,
    UNLIMITED,
    Board,
    Clue,
    Identity,
    Number,
    Team,
)
from games.codenames.cards import describe
from games.codenames.seating import SHARED, Place, Role

# They differ in shape, as the symbols on the cards do.
EMOJI = {
    Identity.ORANGE: "🟠",
    Identity.VIOLET: "🟪",
    Identity.AGENT: "✅",
    Identity.BYSTANDER: "➖",
    Identity.ASSASSIN: "💀",
}
TEAMS = {Team.ORANGE: N_("Orange"), Team.VIOLET: N_("Violet")}
ROLES = {Role.SPYMASTER: N_("Spymaster"), Role.OPERATIVE: N_("Operative")}
IDENTITIES = {
    Identity.ORANGE: N_("orange agent"),
    Identity.VIOLET: N_("violet agent"),
    Identity.AGENT: N_("agent"),
    Identity.BYSTANDER: N_("bystander"),
    Identity.ASSASSIN: N_("assassin"),
}
_KEY_LINES = {
    Identity.ORANGE: N_("Orange"),
    Identity.VIOLET: N_("Violet"),
    Identity.AGENT: N_("Agents"),
    Identity.BYSTANDER: N_("Bystanders"),
    Identity.ASSASSIN: N_("Assassin"),
}
_PLACES = {
    Place(Team.ORANGE, Role.SPYMASTER): N_("orange spymaster"),
    Place(Team.VIOLET, Role.SPYMASTER): N_("violet spymaster"),
    Place(Team.ORANGE, Role.OPERATIVE): N_("orange operative"),
    Place(Team.VIOLET, Role.OPERATIVE): N_("violet operative"),
    Place(Team.ORANGE, Role.PARTNER): N_("orange partner"),
    Place(Team.VIOLET, Role.PARTNER): N_("violet partner"),
    SHARED: N_("operative for both teams"),
}

PACKS = {
    "base": N_("Base"),
    "fantasy": N_("Fantasy"),
    "history": N_("History"),
    "film": N_("Film"),
    "travel": N_("Travel"),
}


def name(thing: object, _: Language) -> str:
    """Name a team, a place or a pack in the reader's language, and anything else as `str` does."""
    match thing:
        case Team():
            return _(TEAMS[thing])
        case Place():
            return _(_PLACES[thing])
        case str():  # A pack.
            return _(PACKS[thing]) if thing in PACKS else plain(thing)
    return str(thing)


def key_lines(*, duet: bool) -> dict[Identity, str]:
    """Return the untranslated title of each line in the text form of a key."""
    if duet:
        return {i: _KEY_LINES[i] for i in DUET_IDENTITIES} | {Identity.ASSASSIN: N_("Assassins")}
    return {identity: _KEY_LINES[identity] for identity in TEAM_IDENTITIES}


def by_identity(known: Mapping[int, Identity], _: Language, *, duet: bool) -> list[str]:
    """Write a line of card numbers for each identity that has any."""
    return [
        _.labelled(_(title), ", ".join(numbers))
        for identity, title in key_lines(duet=duet).items()
        if (numbers := [str(card) for card in sorted(known) if known[card] is identity])
    ]


def number_name(number: Number, _: Language) -> str:
    return _("unlimited") if number == UNLIMITED else str(number)


def bare_clue(clue: Clue) -> str:
    number = "∞" if clue.number == UNLIMITED else clue.number
    return f"{plain(clue.word)} · {number}"


def clue_text(clue: Clue) -> str:
    return f"**{bare_clue(clue)}**"


def description(board: Board, card: int, _: Language) -> str:
    return describe(board.cards[card - 1], _.code)


def card_line(board: Board, card: int, _: Language) -> str:
    return f"{card}. {description(board, card, _)}"
