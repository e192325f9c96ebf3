"""What the things of Codenames are called."""

from cogs.shared.language import N_, Language
from cogs.shared.markup import plain
from cogs.shared.options import Option
from games.codenames.board import UNLIMITED, Board, Clue, Identity, Number, Team
from games.codenames.deck import pictures
from games.codenames.seating import Place, Role

# They differ in shape, as the symbols on the cards do.
EMOJI = {
    Identity.ORANGE: "🟠",
    Identity.VIOLET: "🟪",
    Identity.BYSTANDER: "➖",
    Identity.ASSASSIN: "💀",
}
TEAMS = {Team.ORANGE: N_("Orange"), Team.VIOLET: N_("Violet")}
ROLES = {Role.SPYMASTER: N_("Spymaster"), Role.OPERATIVE: N_("Operative")}
IDENTITIES = {
    Identity.ORANGE: N_("orange agent"),
    Identity.VIOLET: N_("violet agent"),
    Identity.BYSTANDER: N_("bystander"),
    Identity.ASSASSIN: N_("assassin"),
}
KEY_LINES = {
    Identity.ORANGE: N_("Orange"),
    Identity.VIOLET: N_("Violet"),
    Identity.BYSTANDER: N_("Bystanders"),
    Identity.ASSASSIN: N_("Assassin"),
}
_PLACES = {
    Place(Team.ORANGE, Role.SPYMASTER): N_("orange spymaster"),
    Place(Team.VIOLET, Role.SPYMASTER): N_("violet spymaster"),
    Place(Team.ORANGE, Role.OPERATIVE): N_("orange operative"),
    Place(Team.VIOLET, Role.OPERATIVE): N_("violet operative"),
}

CLUES = Option(
    "clues",
    N_("Clues"),
    {"strict": N_("strict (one word)"), "relaxed": N_("relaxed (names and titles too)")},
)
PRESSES = Option(
    "presses", N_("Guessing"), {"two": N_("mark, then confirm"), "one": N_("a single press")}
)


def name(thing: object, _: Language) -> str:
    match thing:
        case Team():
            return _(TEAMS[thing])
        case Place():
            return _(_PLACES[thing])
    return str(thing)


def number_name(number: Number, _: Language) -> str:
    return _("unlimited") if number == UNLIMITED else str(number)


def clue_text(clue: Clue) -> str:
    number = "∞" if clue.number == UNLIMITED else clue.number
    return f"**{plain(clue.word)} · {number}**"


def description(board: Board, card: int, _: Language) -> str:
    return pictures()[board.cards[card - 1]].description(_.code)


def card_line(board: Board, card: int, _: Language) -> str:
    return f"{card}. {description(board, card, _)}"
