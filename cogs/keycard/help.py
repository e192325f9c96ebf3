"""`/keycard help` with its privacy summary, and the welcome on a new server."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.keycard.operator import Operator
from cogs.match.actions import screen_reader_button
from cogs.match.cog import AnyGameCog
from cogs.match.presenter import AnyPresenter
from cogs.ui.components import Button, CustomId, Link, Row
from cogs.ui.language import Language
from cogs.ui.markup import lines, small
from cogs.ui.message import Message

PRIVACY = CustomId("keycard", 0, None, "privacy")
SCREEN_READER = CustomId("keycard", 0, None, "screen-reader")


def _report_link(operator: Operator, _: Language) -> Link:
    return Link(_("Report a problem"), operator.support_url)


def privacy_message(operator: Operator, _: Language) -> Message:
    """Sum PRIVACY.md up, for a bot whose operator has published no policy."""
    text = _(
        "## Privacy\n"
        "I store Discord's numeric ids, never names, and I cannot read messages. The data only"
        " runs your games, and goes to nobody but Discord. Whoever runs me can read it.\n"
        "- A game, with its moves and clues: until {days} days after it ends.\n"
        "- Your result in each game: 400 days.\n"
        "- Your statistics, ratings, missions, puzzle streak and screen reader mode: until you have"
        " them deleted.\n"
        "- A daily puzzle, or a key that was handed to you: two days.\n"
        "- A search for a stranger: a day. A block: until whoever made it has their data deleted.\n"
        "- A server's settings and packs: until 30 days after I am removed from it, or, if I was"
        " never added, after its last command.\n\n"
        "`/keycard forget-me` deletes your data. Backups can keep it a little longer.",
        days=operator.keep_days,
    )
    return Message(text, rows=[[_report_link(operator, _)]])


def _offer(presenter: AnyPresenter, _: Language) -> str:
    return f"### {presenter.title}\n{_(presenter.summary)}"


def _play_button(presenter: AnyPresenter, _: Language) -> Button:
    label = _("Play {game}", game=presenter.title)
    return Button(label, presenter.command_id("start"), ButtonStyle.primary)


def welcome_message(games: Sequence[AnyGameCog], _: Language) -> Message:
    """Write the one message with which the bot arrives on a server."""
    presenters = [game.presenter for game in games]
    text = _(
        "Hello! I host **{games}**. It all works by taps, and computers fill any free seats."
        " `/keycard help` tells more.",
        games=_.listing([presenter.title for presenter in presenters]),
    )
    return Message(text, rows=[[_play_button(presenter, _) for presenter in presenters]])


def help_message(
    games: Sequence[AnyGameCog],
    operator: Operator,
    _: Language,
    *,
    on_server: bool,
    screen_reader: bool = False,
) -> Message:
    """Write what the bot plays and how to start."""
    presenters = [game.presenter for game in games]
    how = _(
        "Each channel, thread or DM can hold one game, and it all works by buttons. Too few"
        " people? Computers can take any seat."
    )
    commands = [_("`/keycard forget-me` deletes your data.")]
    if on_server:
        ours = _(
            "`/keycard leaderboard` shows who wins here, and `/keycard settings` the defaults."
        )
        commands.insert(0, ours)
    credit = [_("An unofficial fan project."), *(_(game.credit) for game in games if game.credit)]
    offers = [_offer(presenter, _) for presenter in presenters]
    rows: list[Row] = [
        [_play_button(presenter, _), Button(_("Rules"), presenter.command_id("rules"))]
        for presenter in presenters
    ]
    rows.append([screen_reader_button(SCREEN_READER, _, on=screen_reader)])
    invites = {
        _("Add to a server"): operator.server_invite,
        _("Add to my apps"): operator.user_invite,
    }
    rows.append([Link(label, url) for label, url in invites.items() if url])
    label, url = _("Privacy policy"), operator.privacy_url
    terms = [Link(_("Terms"), operator.terms_url)] if operator.terms_url else []
    rows.append(
        [Link(label, url) if url else Button(label, PRIVACY), *terms, _report_link(operator, _)]
    )
    return Message(
        lines(how, *offers, small(lines(" ".join(commands), " ".join(credit)))), rows=rows
    )
