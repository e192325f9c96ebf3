"""A key card and a turn timer for a game on a real table. Nothing of it is stored."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from functools import partial

import discord
from discord import ButtonStyle

from cogs.codenames.names import EMOJI, by_identity, name
from cogs.shared.controls import Button, Control, People
from cogs.shared.game_visit import GameVisit, Handler
from cogs.shared.language import Language
from cogs.shared.markup import lines, mention, relative
from cogs.shared.messenger import TROUBLE, pinging
from cogs.shared.post import Image, Painted, Post
from games.codenames import teams
from games.codenames.board import TEAM_IDENTITIES, Grid
from games.codenames.game import Key
from render.codenames.board import table_key_image
from render.codenames.header import Heading

_SECONDS = (60, 120, 180)
_LETTERS = {identity[0]: identity for identity in TEAM_IDENTITIES}


def _control(action: str, argument: object) -> Control:
    return Control("codenames", 0, None, action, str(argument))


def _key_post(key: Key, _: Language) -> Post:
    first = teams.starter(key)
    starts = _("{team} starts", team=name(first, _))
    cards = by_identity(dict(enumerate(key, 1)), _, duet=False)
    heading = Heading(starts, _("Cards count in reading order"), first)
    alt = _("A key card for a real table. The text lists its cards.")
    image = Image("key.png", partial(table_key_image, key, heading), alt)
    return Post(lines(f"{EMOJI[first.agent]} **{starts}**", *cards), image)


async def deal_key(visit: GameVisit, grid: Grid) -> None:
    key, _ = teams.make_key(grid, visit.services.rng), visit.language
    post = _key_post(key, _)
    # The key rides in the id of a menu that only its owner has.
    send = People(_("Send to the other spymaster"), _control("share", "".join(w[0] for w in key)))
    timers = [
        Button(_("{minutes} min", minutes=seconds // 60), _control("sand", seconds), emoji="⏳")
        for seconds in _SECONDS
    ]
    await visit.tell(Post(post.text, post.image, rows=[[send], timers]))


async def _share(visit: GameVisit) -> None:
    key, _ = tuple(_LETTERS[letter] for letter in visit.argument), visit.language
    player, post = int(visit.choice), _key_post(key, _)
    await visit.interaction.response.defer(ephemeral=True, thinking=True)
    sender = _("{player} sent you this key for your game.", player=mention(visit.actor.id))
    painted = await Post(post.text, post.image, sender).painted(visit.services.packs)
    try:
        channel = await visit.interaction.client.create_dm(discord.Object(player))
        await channel.send(**painted.to_send())
    except TROUBLE:
        result = _("{player} takes no DMs from me. Show them your screen.", player=mention(player))
    else:
        result = _("Sent to {player}.", player=mention(player))
    await visit.tell(Post(result))


async def _ring(interaction: discord.Interaction, seconds: int, _: Language) -> None:
    await asyncio.sleep(seconds)
    player = interaction.user.id
    alarm = Painted(Post(_("⌛ Time is up, {player}!", player=mention(player))))
    with suppress(*TROUBLE):
        await interaction.followup.send(**alarm.to_send(), allowed_mentions=pinging([player]))


async def _turn_the_glass(visit: GameVisit) -> None:
    """Starts the channel's timer afresh, or with 0 seconds stops it."""
    interaction, seconds = visit.interaction, int(visit.argument)
    _, channel = await visit.server_language(), interaction.channel_id or 0
    rows = [[Button(_("{minutes} min", minutes=s // 60), _control("sand", s)) for s in _SECONDS]]
    if seconds:
        text = _("⏳ Time runs out {time}.", time=relative(visit.services.gate.now() + seconds))
        rows[0].append(Button(_("Stop the timer"), _control("sand", 0), ButtonStyle.danger))
    else:
        text = _("The timer is stopped.")
    painted = Painted(Post(text, rows=rows))
    if visit.in_panel:
        await interaction.response.send_message(**painted.to_send())
    else:
        await interaction.response.edit_message(**painted.to_edit())
    visit.stage.errands.later(
        f"sand {channel}", _ring(interaction, seconds, _) if seconds else None
    )


PRESSES: Mapping[str, Handler] = {"share": _share, "sand": _turn_the_glass}
