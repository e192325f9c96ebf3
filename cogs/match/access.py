"""Tells whoever opens a game what the bot may not do in that channel, and what that means."""

import discord

from cogs.delivery import origin
from cogs.delivery.destination import Obstacle, server_invite
from cogs.match.context import GameContext
from cogs.ui.components import Link
from cogs.ui.language import N_
from cogs.ui.message import Message
from games.rules import M, P, S, V, X

_CAUSES = {
    Obstacle.NOT_ON_SERVER: N_(
        "This server has added my commands, but not me. A manager can add me with the button."
    ),
    Obstacle.NO_VIEW: N_("I lack the permission **View Channel** here. A moderator can give it."),
    Obstacle.NO_SEND: N_(
        "I lack the permission **Send Messages** here, or in a thread **Send Messages in"
        " Threads**. A moderator can give it."
    ),
    Obstacle.LOCKED: N_("This thread is locked. A moderator can unlock it."),
}


async def say_what_is_missing(ctx: GameContext[P, S, M, V, X]) -> None:
    """Answer in private if the bot may not post or attach files here."""
    interaction, _, parts, buttons = ctx.interaction, ctx.language, [], []
    # Where a person has installed the app, no bot is expected.
    expected = ctx.server and not origin.is_brought_along(interaction)
    obstacle = await ctx.delivery.destinations.obstacle(ctx.location) if expected else None
    if obstacle:
        kind = interaction.channel and interaction.channel.type
        if obstacle is Obstacle.NO_VIEW and kind is discord.ChannelType.private_thread:
            cause = _("I am not in this private thread. Mention me here once to add me.")
        else:
            cause = _(_CAUSES[obstacle])
        effect = _(
            "You can play anyway, but I can only update the board for about 15 minutes after a"
            " command or press. Then timers, computers and reminders wait until someone presses a"
            " button."
        )
        parts += [cause, effect]
    if obstacle is Obstacle.NOT_ON_SERVER:
        invite = server_invite(interaction.application_id)
        buttons.append(Link(_("Add me to this server"), invite))
    if not origin.may_attach(interaction):
        parts.append(_("I lack the permission **Attach Files** here, so boards come as text."))
    if parts:
        await ctx.try_reply(Message("\n\n".join(parts), rows=[buttons]))
