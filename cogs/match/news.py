"""What has just happened to a match, and what is about to, in words."""

from collections.abc import Iterator, Sequence

from discord import ButtonStyle

from cogs.match.presenter import BoardParts, Presenter
from cogs.ui.components import Button, MatchIds
from cogs.ui.language import N_, Language, language
from cogs.ui.markup import lines, mention, mentions, relative
from games.rules import M, P, S, V, X
from matches.model.deadlines import closing_time
from matches.model.match import PublicMatch
from matches.model.table import Event, Phase, Table

_NEWS = {
    Event.OPENED: N_("{player} opened a game of {game}."),
    Event.JOINED: N_("{player} took a seat: {place}."),
    Event.FILLED: N_("{player} filled the free seats with computers."),
    Event.LEFT: N_("{player} left the game."),
    Event.CONFIGURED: N_("{player} changed the options."),
    Event.SHUFFLED: N_("{player} shuffled the teams."),
    Event.DEALT: N_("The cards are dealt for {game}."),
    Event.PAUSED: N_("{player} paused the game."),
    Event.PAUSED_ITSELF: N_("Time ran out for everyone in turn, so the game has paused itself."),
    Event.RESUMED: N_("{player} resumed the game."),
    Event.SUMMONED: N_("{player} asked to replace {other}."),
    Event.ANSWERED: N_("{player} is still here."),
    Event.REPLACED: N_("{other} took over from {player}."),
    Event.STOP_PROPOSED: N_("{player} would like to stop."),
    Event.STOPPED: N_("{player} stopped the game."),
    Event.REMINDED: N_("Nothing has happened for a day. Without a move, the game closes {time}."),
    Event.EXPIRED: N_("The game was closed because nobody was playing."),
    Event.FORGOTTEN: N_("A player has had this game deleted."),
    Event.OVERDUE: N_("This turn has taken over a day."),
}


def headline(presenter: Presenter[P, S, M, V, X], public: PublicMatch[P, V]) -> str:
    """Say in a line what has just happened."""
    table, deal_news = public.table, presenter.lobby.deal_news
    news, _ = table.news, language(table.setup.language)
    if news.event in (Event.MOVED, Event.TIMED_OUT):
        return presenter.news(public, _)
    if news.event is Event.PAUSED_ITSELF and len(table.people) == 1:
        return _("Time ran out, so the game has paused itself.")
    if news.event is Event.LEFT and not table.people:
        return _("{player} left, so the game is closed.", player=mention(news.player))
    if news.event is Event.REPLACED and news.other is None:
        return _("{player} was taken out of the game.", player=mention(news.player))
    if news.event is Event.REMINDED and table.strangers and table.strangers.due_at:
        return _("A reminder: this turn has only a few hours left.")
    if news.event is Event.DEALT and deal_news and (line := deal_news(public, _)):
        return line
    seat = table.seat(news.player or 0)
    return _(
        _NEWS[news.event],
        player=mention(news.player),
        other=mention(news.other),
        place=seat and presenter.name(seat.place, _),
        game=presenter.title,
        time=relative(closing_time(table)),
    )


def news_line(
    presenter: Presenter[P, S, M, V, X], public: PublicMatch[P, V], parts: BoardParts
) -> str:
    """Return the headline, unless it is about a move that the board's own text tells."""
    moved = public.table.news.event in (Event.MOVED, Event.TIMED_OUT)
    return "" if moved and parts.tells_the_move else headline(presenter, public)


def seat_change(presenter: Presenter[P, S, M, V, X], public: PublicMatch[P, V]) -> list[str]:
    """Say so if someone has just come into a running game, or gone."""
    changed = public.table.news.event in (Event.JOINED, Event.LEFT, Event.REPLACED)
    return [headline(presenter, public)] if changed and public.dealt else []


def ping(
    presenter: Presenter[P, S, M, V, X],
    public: PublicMatch[P, V],
    players: Sequence[int],
    *,
    muted: bool,
) -> str:
    """Mention players, and say what is wanted of them; `muted` leaves the players' words out."""
    table, game = public.table, presenter.title
    _, detail = language(table.setup.language), None if muted else presenter.turn_detail
    gone = table.news.player if table.news.event is Event.REPLACED else None
    if gone in players and not table.strangers:
        lost = _("{player} You have lost your seat in {game}", player=mention(gone), game=game)
        others = [player for player in players if player != gone]
        return lines(lost, ping(presenter, public, others, muted=muted) if others else None)
    if any(map(table.summoned, players)):
        wanted = _("Are you still playing {game}? Answer, or you lose your seat", game=game)
    elif table.strangers and table.news.event is Event.DEALT:
        wanted = _("You have a partner for {game}", game=game)
    elif table.strangers and table.strangers.again:
        wanted = _("Another game of {game}?", game=game)
    elif table.strangers and table.news.event not in (Event.MOVED, Event.REMINDED):
        wanted = f"{game}: {headline(presenter, public)}"
    elif table.phase is Phase.ENDED:
        wanted = _("Your game of {game} is over", game=game)
    elif not set(players) & set(public.waiting):
        wanted = _("You have a seat in {game} now", game=game)
    elif detail:
        wanted = _("Your turn in {game}: {detail}", game=game, detail=detail(public, _))
    else:
        wanted = _("Your turn in {game}", game=game)
    return f"{mentions(players)} {wanted}"


def clocks(table: Table[P], _: Language) -> Iterator[str]:
    """Say when this turn must be over."""
    if table.countdown and table.countdown.ends_at is not None:
        yield _("⏳ Time runs out {time}.", time=relative(table.countdown.ends_at))
    if table.strangers and table.strangers.due_at and not table.strangers.overdue:
        yield _("⏳ This turn is due {time}.", time=relative(table.strangers.due_at))


def notices(table: Table[P], _: Language) -> Iterator[str]:
    """Announce summonses and a vote to stop."""
    for summons in table.summonses:
        yield _(
            "❗ {player}, press **I'm here**, or you lose your seat {time}.",
            player=mention(summons.player),
            time=relative(summons.until),
        )
    if table.stop_vote:
        yield _(
            "🛑 {player} would like to stop. One more player must agree.",
            player=mention(table.stop_vote.player),
        )


def notice_buttons(table: Table[P], ids: MatchIds, _: Language) -> Iterator[Button]:
    """Offer the buttons that the notices speak of."""
    if table.summonses:
        yield Button(_("I'm here"), ids.any_turn("here"), ButtonStyle.success)
    if table.stop_vote:
        yield Button(_("Stop too"), ids.any_turn("stop"), ButtonStyle.danger)
