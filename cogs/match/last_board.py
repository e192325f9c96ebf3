"""The board of a game that has ended, and the score of the evening."""

from collections import Counter
from collections.abc import Sequence

from discord import ButtonStyle

from cogs.match import stranger_board
from cogs.match.news import news_line
from cogs.match.presenter import BoardParts, Presenter
from cogs.ui.components import Button, Row
from cogs.ui.language import Language
from cogs.ui.markup import lines, mentions, small
from cogs.ui.message import Message
from games.rules import M, P, Result, S, V, X
from matches.games import AnyMatch
from matches.model import flow
from matches.model.match import PublicMatch

_NAMED = 12  # Players in the score. A long evening of many must not crowd the board out.


def evening_score(games: Sequence[AnyMatch], _: Language, *, fewest: int) -> list[str]:
    """Write a line on who has won how often, once at least so many games are played."""
    played = [results for game in games if (results := flow.results(game))]
    if len(played) < fewest:
        return []
    wins = Counter(
        each.player for results in played for each in results if each.result is Result.WIN
    )
    best = dict(wins.most_common(_NAMED))
    ranks = [
        _.plural("{count} win", "{count} wins", count)
        + f" {mentions(player for player in best if best[player] == count)}"
        for count in sorted(set(best.values()), reverse=True)
    ]
    so_far = _.plural("After {count} game", "After {count} games", len(played))
    score = " · ".join(ranks) or _("no win yet")
    return ["🏅 " + _.labelled(so_far, score)]


def last_board(
    presenter: Presenter[P, S, M, V, X],
    public: PublicMatch[P, V],
    parts: BoardParts,
    reader: int | None,
    remarks: Sequence[str],
    _: Language,
) -> Message:
    """Write how the game ended, with the ways to the next one."""
    table, ids, notice = public.table, presenter.ids(public), ""
    rows: list[Row] = []
    if reader and table.strangers:
        notice, rows = stranger_board.at_the_end(presenter, public, reader, _)
    elif table.people and table.past:
        next_game = Button(_(parts.next_game), ids.any_turn("next"), ButtonStyle.primary)
        rows = [[next_game, Button(_("Rematch"), ids.any_turn("rematch"))]]
    rows.append(parts.extras)
    if table.sitting_out:
        notice = small(_("Not in the next game: {players}", players=mentions(table.sitting_out)))
    above = lines(parts.status, news_line(presenter, public, parts))
    return Message(above, parts.image, lines(parts.prompt, small(lines(*remarks)), notice), rows)
