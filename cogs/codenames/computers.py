"""What the computers of Codenames have to say."""

import asyncio
from contextlib import suppress

from cogs.codenames.types import PublicCodenames
from cogs.ui.language import Language
from cogs.ui.markup import mention, plain
from games.codenames import dealing
from games.codenames.associations import TRANSLATED_CLUES
from games.codenames.board import Board
from games.codenames.cards import Kind, lacks_description
from games.codenames.computer import BETA_LANGUAGES, clue_fit
from games.codenames.computer.english_terms import has_dictionary, spoken
from games.codenames.languages import is_lacking
from games.codenames.options import Options
from games.codenames.seating import Place, Role, held_in
from matches.codenames.packs import Packs
from matches.concurrency import computer_thread
from matches.services import Services

_TOO_MANY_UNKNOWN = 0.1  # Two cards of a board.
_SAMPLE = 100  # Of the words, and of the pictures. Each press in the lobby checks them anew.
_LONGEST_CHECK = 1.5  # Seconds.


def language_notice(played_in: str, cards: Kind, _: Language) -> list[str]:
    """Say what computers cannot do well in a language, with these cards."""
    if is_lacking(TRANSLATED_CLUES, played_in):
        return [_("ℹ️ Computers do not know this language yet, and use English clues.")]
    if cards is Kind.PICTURES:
        return []
    if not has_dictionary(spoken(played_in)):
        return [_("⚠️ In this language, computers play well only with pictures, not with words.")]
    if spoken(played_in) in BETA_LANGUAGES:
        return [_("🧪 Computers are in beta in this language: expect some odd moves.")]
    return []


async def warnings(public: PublicCodenames, services: Services, _: Language) -> list[str]:
    """Tell a lobby with computers what they will be bad at."""
    table, options = public.table, Options.read(public.table.setup.choices)
    if not table.computers:
        return []
    notes = language_notice(options.language, options.cards, _)
    sample = await Packs(services.database).sample(table.server, options.packs, _SAMPLE)
    cards = dealing.usable(options, sample)
    if (unnamed := sum(map(lacks_description, cards))) > _TOO_MANY_UNKNOWN * len(cards):
        notes.append(
            _(
                "⚠️ {percent} percent of the cards are pictures without a description. Computers"
                " cannot see them, so they can only guess blindly. `/keycard pack edit` adds"
                " descriptions.",
                percent=round(100 * unnamed / len(cards)),
            )
        )
    elif cards:
        unknown = await computer_thread.run(clue_fit.unknown_cards, cards, options.language)
        if len(unknown) > _TOO_MANY_UNKNOWN * len(cards):
            notes.append(
                _(
                    "⚠️ Computers do not know {percent} percent of the cards in this server's"
                    " packs, so they will play badly.",
                    percent=round(100 * len(unknown) / len(cards)),
                )
            )
    computer_thread.start(clue_fit.load, table.setup.language)  # While the lobby is still open.
    return notes


async def computer_not_knowing(
    word: str, public: PublicCodenames, board: Board, giver: Place
) -> int | None:
    """The computer that would have to guess alone for this clue, if it does not know the word."""
    place = (
        Place(giver.team.other, Role.PARTNER) if board.duet else Place(giver.team, Role.OPERATIVE)
    )
    if public.table.has_person(place := held_in(place, board)):
        return None
    # The clue has not been answered yet. If the computers are busy, it goes unchecked.
    with suppress(TimeoutError):
        known = await asyncio.wait_for(
            computer_thread.run(clue_fit.knows, word, board.language), _LONGEST_CHECK
        )
        return None if known else public.table.players(place)[0]
    return None


def advice(board: Board, _: Language) -> str:
    if not (board.advice and board.turn.clue):
        return ""
    player, cards = mention(board.advice.player), board.advice.cards
    if board.advice.puzzled:
        word = plain(board.turn.clue.word)
        return _("{player} does not know the word “{word}”.", player=player, word=word)
    if not cards:
        return _("{player} is unsure, and suggests no card.", player=player)
    numbers = _.listing([f"**{card}**" for card in cards])
    return _("{player} suggests {cards}.", player=player, cards=numbers)
