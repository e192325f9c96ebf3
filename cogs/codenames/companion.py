"""A key card for a game on a real table."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from discord import ButtonStyle

from cogs.codenames import table_timer
from cogs.codenames.names import EMOJI, by_identity, name
from cogs.codenames.types import CodenamesContext, CodenamesHandler
from cogs.ui.components import Button, CustomId, People, Row
from cogs.ui.language import Language
from cogs.ui.markup import lines, mention
from cogs.ui.message import Image, Message
from games.codenames import duet, teams
from games.codenames.board import TEAM_IDENTITIES, Grid, Identity
from games.codenames.game import Key
from games.refusal import Illegal
from matches.codenames.handed_keys import HandedKeys
from matches.codenames.refusals import Reason
from render.codenames.board import table_key_image
from render.codenames.header import Heading

_LETTERS = {identity: identity[0] for identity in TEAM_IDENTITIES} | {Identity.AGENT: "g"}
_NOBODY = 0  # Holds the other face of a Duet key until it is handed over.


def _custom_id(action: str, argument: object = "") -> CustomId:
    return CustomId("codenames", 0, None, action, str(argument))


def _letters(key: Key) -> str:
    return "".join(_LETTERS[identity] for identity in key)


def _key_message(key: Key, _: Language) -> Message:
    order, is_duet = _("Cards count in reading order"), Identity.AGENT in key
    if is_duet:
        heading = Heading(_("Your side's key"), order)
        title = _("**Duet:** your side's key. Both sides count the cards from the same corner.")
    else:
        first = teams.starter(key)
        heading = Heading(_("{team} starts", team=name(first, _)), order, first)
        title = f"{EMOJI[first.agent]} **{heading.title}**"
    alt = _("A key card for a real table. The text lists its cards.")
    image = Image("key.png", partial(table_key_image, key, heading), alt)
    return Message(lines(title, *by_identity(dict(enumerate(key, 1)), _, duet=is_duet)), image)


def key_panel(key: Key, _: Language, *, company: bool = True) -> Message:
    """Write the private message with a key and timers, and in `company` the ways to share one."""
    rows: list[Row] = [table_timer.start_buttons(_)]
    if company:
        # The key rides in the id of a menu that only its owner has.
        send = People(_("Hand to the other spymaster"), _custom_id("share", _letters(key)))
        rows = [[send], *rows, [Button(_("Deal a Duet key"), _custom_id("duet-key"))]]
    return replace(_key_message(key, _), rows=rows)


async def deal_key(ctx: CodenamesContext, grid: Grid) -> None:
    key = teams.make_key(grid, ctx.services.rng)
    await ctx.reply(key_panel(key, ctx.language, company=not ctx.location.reader))


async def _deal_duet_key(ctx: CodenamesContext) -> None:
    """The other face is a secret from whoever deals, so it waits in the database."""
    _, number, (own, other) = ctx.language, ctx.interaction.id, duet.make_key(ctx.services.rng)
    keys = HandedKeys(ctx.services.database)
    await keys.add(number, _NOBODY, _letters(other), ctx.services.gate.now())
    send = People(_("Hand the other side its key"), _custom_id("share-duet", number))
    await ctx.reply(replace(_key_message(own, _), rows=[[send], table_timer.start_buttons(_)]))


async def _hand_over(ctx: CodenamesContext, letters: str) -> None:
    """The other player asks for the key, so that nobody is sent what they did not want."""
    interaction, player, _ = ctx.interaction, int(ctx.choice), await ctx.server_language()
    keys = HandedKeys(ctx.services.database)
    await keys.add(interaction.id, player, letters, ctx.services.gate.now())
    text = _(
        "{other}, {player} has a key for your game.",
        other=mention(player),
        player=mention(ctx.actor.id),
    )
    show = Button(_("Show my key"), _custom_id("fetch", interaction.id), ButtonStyle.primary)
    await ctx.post(Message(text, rows=[[show]]))


async def _kept_key(ctx: CodenamesContext, holder: int) -> str:
    letters = await HandedKeys(ctx.services.database).find(int(ctx.argument), holder)
    if letters is None:
        raise Illegal(Reason.KEY_NOT_YOURS)
    return letters


async def _hand_over_other_face(ctx: CodenamesContext) -> None:
    if int(ctx.choice) == ctx.actor.id:
        raise Illegal(Reason.OTHER_FACE)
    await _hand_over(ctx, await _kept_key(ctx, _NOBODY))


async def _fetch(ctx: CodenamesContext) -> None:
    identities = {letter: identity for identity, letter in _LETTERS.items()}
    key = tuple(identities[letter] for letter in await _kept_key(ctx, ctx.actor.id))
    await ctx.reply(_key_message(key, ctx.language))


PRESSES: Mapping[str, CodenamesHandler] = {
    "share": lambda ctx: _hand_over(ctx, ctx.argument),
    "duet-key": _deal_duet_key,
    "share-duet": _hand_over_other_face,
    "fetch": _fetch,
}
