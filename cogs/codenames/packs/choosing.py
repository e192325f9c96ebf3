"""Choosing the packs of a game, by name or in the lobby."""

import re
from collections.abc import Sequence

from discord import SelectOption

from cogs.codenames.names import PACKS
from cogs.codenames.packs import report
from cogs.match.actions import options_panel
from cogs.match.context import GameContext
from cogs.ui.components import MatchIds, Menu, Row
from cogs.ui.language import LANGUAGES, Language, language
from games.codenames.cards import Kind
from games.codenames.notation import fold, tidy
from games.refusal import Malformed
from matches.codenames.packs import Pack
from matches.model.match import AnyPublicMatch
from matches.model.refusals import Reason
from matches.model.requests import Configure

SEPARATORS = "[,;，]"


def pack_name(typed: str) -> str:
    return tidy(typed).lower()


def built_in(typed: str) -> str | None:
    """The built-in pack that has this name in any language."""
    for pack, title in PACKS.items():
        if fold(typed) in (pack, *(fold(language(code)(title)) for code in LANGUAGES)):
            return pack
    return None


def resolve(typed: str, own: Sequence[Pack]) -> list[str]:
    names = [pack.name for pack in own]
    chosen = []
    for part in filter(None, map(pack_name, re.split(SEPARATORS, typed))):
        if not (name := part if part in names else built_in(part)):
            raise Malformed(Reason.NO_SUCH_PACK, text=part, names=(*PACKS, *names))
        chosen.append(name)
    return list(dict.fromkeys(chosen))


def kind_for(chosen: Sequence[str], own: Sequence[Pack], wanted: str | None) -> str | None:
    """The kind of cards that was wanted, if these packs have any for it, or else their own."""
    if not chosen:
        return wanted
    packs = [pack for pack in own if pack.name in chosen]
    words = any(name in PACKS for name in chosen) or any(pack.words for pack in packs)
    pictures = any(pack.pictures for pack in packs)
    held = Kind.MIXED if words and pictures else Kind.WORDS if words else Kind.PICTURES
    return wanted if wanted and Kind.MIXED in (wanted, held) else held


def menus(public: AnyPublicMatch, own: Sequence[Pack], ids: MatchIds, _: Language) -> list[Row]:
    chosen = public.table.setup.packs
    themes = [SelectOption(label=_(t), value=p, default=p in chosen) for p, t in PACKS.items()]
    theirs = [
        SelectOption(
            label=pack.name,
            description=report.size(pack.words, pack.pictures, _),
            default=pack.name in chosen,
        )
        for pack in own
    ]
    return [
        [Menu(_("Word packs"), ids.this_turn("packs", "built-in"), themes, several=True)],
        [Menu(_("This server's packs"), ids.this_turn("packs", "own"), theirs, several=True)]
        if theirs
        else [],
    ]


async def choose(ctx: GameContext) -> None:
    own = await ctx.services.packs.of(ctx.server)
    setup = (await ctx.match()).table.setup
    # What was chosen in the other menu stays, unless it has been removed since.
    others = [pack.name for pack in own] if ctx.argument == "built-in" else list(PACKS)
    chosen = [name for name in setup.packs if name in others] + ctx.data["values"]
    mixed = Kind.MIXED if setup.options.get("cards") == Kind.MIXED else None
    kind = kind_for(chosen, own, mixed)
    values = {"pack": ",".join(chosen)} | ({"cards": kind} if kind else {})
    match = await ctx.commit(Configure(values))
    await ctx.show(match, privately=await options_panel(ctx, match))
