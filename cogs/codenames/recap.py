"""The recap of a game: its teams, its result, and each clue with its cards."""

from collections.abc import Sequence
from functools import partial
from itertools import chain

from cogs.codenames import history, missions, prompts
from cogs.codenames.names import clue_text, description, name, number_name
from cogs.codenames.types import CodenamesContext
from cogs.match.recap import Names, Recap, post_recap
from cogs.match.seats import seat_list
from cogs.ui.language import Language
from cogs.ui.markup import latest, lines, plain
from cogs.ui.message import drawn
from games.codenames.board import Board, Team, Turn
from games.codenames.game import Game, KeyCard, View
from games.codenames.moves import Move
from games.codenames.scores import best_clue
from games.codenames.seating import SHARED, Place, Role
from matches.codenames.photos import Photos
from matches.model.match import Match
from matches.model.table import Table
from render.codenames import recap as drawing
from render.codenames.grid import photos_in
from render.codenames.header import Heading
from render.fonts import can_write

_NAMED = 4  # Of each team.
_ROWS = 24  # Only turns that ran out of time can make a game longer.
_ROOM_FOR_THE_TURNS = 2500  # Characters.

_Match = Match[Place, Game, Move, View, KeyCard]
_Row = tuple[Turn, tuple[int, ...]]  # With the cards that its clue was for.


def _team(table: Table[Place], team: Team) -> list[int]:
    """Its spymaster comes first. Trio's operative is in both teams."""
    seats = [seat for seat in table.seats if seat.place.team is team or seat.place == SHARED]
    return [seat.player for seat in sorted(seats, key=lambda s: s.place.role is not Role.SPYMASTER)]


def _named(table: Table[Place]) -> set[int]:
    return set(chain.from_iterable(_team(table, team)[:_NAMED] for team in Team))


def _rows(game: Game) -> list[_Row]:
    meant = iter(game.meant)
    turns = [turn for turn in game.board.turns if turn.clue or turn.contacts]
    return [(turn, next(meant) if turn.clue else ()) for turn in turns][-_ROWS:]


def _clue(turn: Turn, _: Language) -> tuple[str, str]:
    if turn.clue is None:
        return _("Sudden death"), ""
    word = turn.clue.word if can_write(turn.clue.word) else _("Clue")
    return word, number_name(turn.clue.number, _)


def _in_words(board: Board, row: _Row, _: Language) -> str:
    turn, meant = row
    cards = ", ".join(f"{card} ({plain(description(board, card, _))})" for card in meant)
    return lines(
        *history.clue_lines(board, [turn], _), cards and "-# " + _("meant: {cards}", cards=cards)
    )


def _players(table: Table[Place], team: Team, names: Names) -> list[str]:
    players = _team(table, team)
    return [names[player] for player in players[:_NAMED]] + (["…"] if players[_NAMED:] else [])


def _alt(board: Board, heading: Heading, rows: Sequence[_Row], _: Language) -> str:
    clues = [
        f"{' '.join(_clue(turn, _))}: "
        + ", ".join(description(board, contact.card, _) for contact in turn.contacts)
        for turn, _meant in rows
    ]
    return "; ".join(filter(None, [heading.title, heading.subtitle, *clues]))


async def _write(
    ctx: CodenamesContext, match: _Match, names: Names, _: Language
) -> Recap[drawing.Strip]:
    game, public = match.dealt_state, match.public()
    board, rows, best = game.board, _rows(game), best_clue(game.board)
    heading, result = prompts.ending(public, board, _)
    mission = missions.title(board.mission, _) if board.mission else ""
    teams = {team: (name(team, _), _players(match.table, team, names)) for team in Team}
    columns = (_("Meant") if any(game.meant) else "", _("Guessed"))
    photos = await Photos(ctx.services.database).load(photos_in(board.cards))
    for card in {*chain(*game.meant), *(contact.card for contact in board.contacts)}:
        await drawn(partial(drawing.prepare, board.cards[card - 1]))
    parts, best_label = [partial(drawing.top, heading, mission, teams, columns)], _("Best clue")
    for turn, meant in rows:
        praise = best_label if turn is best else ""
        row = drawing.Row(turn, *_clue(turn, _), meant if any(game.meant) else None, praise)
        parts.append(partial(drawing.clue_row, row, board.cards, photos))
    text = lines(
        result or heading.title,
        seat_list(ctx.presenter, public, _),
        *latest([_in_words(board, row, _) for row in rows], _ROOM_FOR_THE_TURNS),
        _.labelled(f"🏅 {best_label}", clue_text(best.clue)) if best and best.clue else None,
    )
    return Recap("recap.png", parts, drawing.joined, _alt(board, heading, rows, _), text)


async def post(ctx: CodenamesContext) -> None:
    await post_recap(ctx, _named, _write)
