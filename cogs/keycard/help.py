"""`/keycard help`, with the privacy policy and the way to report a problem."""

from collections.abc import Sequence
from typing import NamedTuple

import discord
from discord import ButtonStyle

from cogs.match.cog import AnyGameCog
from cogs.ui.components import Button, CustomId, Link
from cogs.ui.language import Language
from cogs.ui.markup import lines, small
from cogs.ui.message import Message

PRIVACY = CustomId("keycard", 0, None, "privacy")


class Operator(NamedTuple):
    """What players must be told of whoever runs the bot."""

    privacy_url: str | None
    support_url: str
    keep_days: int

    @classmethod
    def of(
        cls, application: discord.AppInfo, support_url: str | None, keep_days: int
    ) -> "Operator":
        """Take from the developer portal what the settings do not say."""
        owner = (application.team and application.team.owner_id) or application.owner.id
        support_url = support_url or f"https://discord.com/users/{owner}"
        return cls(application.privacy_policy_url, support_url, keep_days)


def _report_link(operator: Operator, _: Language) -> Link:
    return Link(_("Report a problem"), operator.support_url)


def privacy_message(operator: Operator, _: Language) -> Message:
    """Sum PRIVACY.md up, for a bot whose operator has published no policy."""
    text = _(
        "## Privacy\n"
        "I store Discord's numeric ids, never names, and I cannot read messages. The data only"
        " runs your games, and goes to nobody but Discord. Whoever runs me can read it.\n"
        "- A game, with its moves and clues: until {days} days after it ends.\n"
        "- Your statistics and your puzzle streak: until you have them deleted.\n"
        "- A daily puzzle, or a key that was handed to you: two days.\n"
        "- A server's settings and packs: until 30 days after I am removed from it, or, if I was"
        " never added, after its last command.\n\n"
        "`/keycard forget-me` deletes your data. Backups can keep it a little longer.",
        days=operator.keep_days,
    )
    return Message(text, rows=[[_report_link(operator, _)]])


def help_message(games: Sequence[AnyGameCog], operator: Operator, _: Language) -> Message:
    """Write what the bot plays and how to start."""
    presenters = [game.presenter for game in games]
    how = _(
        "Each channel or thread can hold one game. Once it is open, everything works by"
        " buttons. `/keycard leaderboard` shows who wins here, and `/keycard settings`"
        " sets the server's defaults."
    )
    if for_one := [_(game.for_one) for game in games if game.for_one]:
        alone = _(
            "Too few people? Computers can take any seat, and {more}.", more=_.listing(for_one)
        )
    else:
        alone = _("Too few people? Computers can take any seat.")
    alone += " " + _("`/keycard forget-me` deletes your data.")
    offers = [f"### {p.title}\n{_(p.summary)}\n`/{p.rules.name} start`" for p in presenters]
    credit = [_("An unofficial fan project."), *(_(game.credit) for game in games if game.credit)]
    buttons = [
        Button(
            _("Rules: {game}", game=presenter.title),
            CustomId(presenter.rules.name, 0, None, "rules"),
            ButtonStyle.primary,
        )
        for presenter in presenters
    ]
    label, url = _("Privacy policy"), operator.privacy_url
    policies = [Link(label, url) if url else Button(label, PRIVACY), _report_link(operator, _)]
    return Message(lines(how, alone, *offers, small(" ".join(credit))), rows=[buttons, policies])
