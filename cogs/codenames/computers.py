"""What the computers of Codenames have to say."""

import asyncio
from contextlib import suppress

from cogs.codenames.history import CodenamesScene
from cogs.shared.language import Language
from cogs.shared.markup import mention, plain
from games.codenames import dealing
from games.codenames.board import Board
from games.codenames.computer import BETA_LANGUAGES, meanings
from games.codenames.options import Options
from games.codenames.seating import Place, Role
from matches.computers import ponder
from matches.match import AnyScene
from matches.packs import Packs

_TOO_MANY_UNKNOWN = 0.1  # Two cards of a board.
_PATIENCE = 1.5  # Seconds.


def _unknown_share(options: Options, stock: list[str]) -> float:
    cards = dealing.usable(options, stock)
    return len(meanings.unknown_cards(cards, options.language)) / len(cards) if cards else 0


def beta_notice(played_in: str, _: Language) -> list[str]:
    if played_in not in BETA_LANGUAGES:
        return []
    return [_("🧪 Computers are in beta in this language: expect some odd moves.")]


async def caveats(scene: AnyScene, packs: Packs, _: Language) -> list[str]:
    table = scene.table
    notes = beta_notice(table.setup.language, _)
    if stock := await packs.cards(table.server, *table.setup.packs):
        share = await ponder(_unknown_share, Options.read(table.setup.choices), stock)
        if share > _TOO_MANY_UNKNOWN:
            notes.append(
                _(
                    "⚠️ Computers do not know {percent} percent of the cards in this server's"
                    " packs, so they will play badly.",
                    percent=round(100 * share),
                )
            )
    ponder.ahead(meanings.load, table.setup.language)  # While the lobby is still open.
    return notes


async def stumped_by(word: str, scene: CodenamesScene, board: Board, giver: Place) -> int | None:
    """The computer that would have to guess alone for this clue, if it does not know the word."""
    place = (
        Place(giver.team.other, Role.PARTNER) if board.duet else Place(giver.team, Role.OPERATIVE)
    )
    if scene.table.has_person(place):
        return None
    # The clue has not been answered yet. If the computers are busy, it goes unchecked.
    with suppress(TimeoutError):
        known = await asyncio.wait_for(ponder(meanings.knows, word, board.language), _PATIENCE)
        return None if known else scene.table.players(place)[0]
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
