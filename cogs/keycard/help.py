"""`/keycard help`."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.match.cog import AnyGameCog
from cogs.ui.components import Button, CustomId
from cogs.ui.language import Language
from cogs.ui.markup import lines, small
from cogs.ui.message import Message


def help_message(games: Sequence[AnyGameCog], _: Language) -> Message:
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
    return Message(lines(how, alone, *offers, small(" ".join(credit))), rows=[buttons])
