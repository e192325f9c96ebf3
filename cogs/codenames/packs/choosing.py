"""Choosing the packs of a game, by name or in the lobby."""

import re
from collections.abc import Callable, Collection, Sequence
from functools import partial

import discord
from discord import SelectOption
from discord.app_commands import Choice

from cogs.codenames.names import PACKS
from cogs.codenames.names import name as name_of
from cogs.codenames.options import CARDS
from cogs.codenames.packs import report
from cogs.codenames.packs.refusals import Reason as PackReason
from cogs.codenames.types import CodenamesContext, PublicCodenames
from cogs.match.lobby import configure
from cogs.ui.commands import suggestions
from cogs.ui.components import CustomId, MatchIds, Menu, Row
from cogs.ui.language import LANGUAGES, Language, language
from cogs.ui.markup import plain
from games.codenames.cards import Kind
from games.codenames.options import Options, pack_names
from games.codenames.rules import Codenames
from games.codenames.spelling import fold, tidy
from games.refusal import Malformed
from games.rules import Choices
from matches.codenames.packs import Pack, Packs
from matches.codenames.refusals import Reason
from matches.services import Services

SEPARATORS = "[,;，]"


def pack_name(typed: str) -> str:
    return tidy(typed).lower()


def built_in(typed: str, codes: Collection[str] = LANGUAGES) -> str | None:
    """The built-in pack that has this name in any of these languages."""
    for pack, title in PACKS.items():
        if fold(typed) in (pack, *(fold(language(code)(title)) for code in codes)):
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


def option_lines(options: Choices, _: Language) -> list[str]:
    """Name the chosen packs in the lobby."""
    chosen = Options.read(options)
    names = [name_of(pack, _) for pack in chosen.packs]
    return [_("Packs: {names}", names=", ".join(names))] if names and not chosen.mission else []


def deal_news(public: PublicCodenames, _: Language) -> str | None:
    """Say so if the packs had too few cards, or none."""
    if not (stand_ins := public.table.stand_ins):
        return None
    if stand_ins == Options.read(public.table.setup.choices).grid.size:
        return _(
            "The cards are dealt. The chosen packs are gone or have no cards of this kind, so all"
            " are built-in cards."
        )
    return _.plural(
        "The cards are dealt. The packs were too small, so {count} is a built-in card.",
        "The cards are dealt. The packs were too small, so {count} are built-in cards.",
        stand_ins,
    )


async def warnings(public: PublicCodenames, services: Services, _: Language) -> list[str]:
    """Tell a lobby of each chosen pack that was removed, or has nothing for its kind of cards."""
    options, notes = Options.read(public.table.setup.choices), []
    own = await Packs(services.database).of(public.table.server) if options.packs else []
    for pack in options.packs:
        name = plain(name_of(pack, _))
        if pack not in PACKS and all(each.name != pack for each in own):
            notes.append(
                _("⚠️ The pack **{name}** has been removed, so it adds no cards.", name=name)
            )
        elif kind_for([pack], own, options.cards) != options.cards:
            chosen = CARDS.label(options.cards, _)
            notes.append(
                _(
                    "⚠️ The pack **{name}** has nothing for “{cards}”. Change either in"
                    " **Options**.",
                    name=name,
                    cards=chosen,
                )
            )
    return notes


def menus_of(
    chosen: Sequence[str], own: Sequence[Pack], custom_id: Callable[[str], CustomId], _: Language
) -> list[Row]:
    """Build a menu of the built-in packs and one of the server's own, given each one's id."""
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
        [Menu(_("Word packs"), custom_id("built-in"), themes, several=True)],
        [Menu(_("This server's packs"), custom_id("own"), theirs, several=True)] if theirs else [],
    ]


def after_choice(
    options: Choices, own: Sequence[Pack], menu: str, values: Sequence[str]
) -> dict[str, str]:
    """Return the options that a choice in one of those menus changes."""
    # What was chosen in the other menu stays, unless it has been removed since.
    others = [pack.name for pack in own] if menu == "built-in" else list(PACKS)
    chosen = [*(name for name in pack_names(options) if name in others), *values]
    kind = kind_for(chosen, own, Kind.MIXED if options.get("cards") == Kind.MIXED else None)
    return {"pack": ",".join(chosen)} | ({"cards": kind} if kind else {})


async def menus(
    public: PublicCodenames, ids: MatchIds, services: Services, _: Language
) -> list[Row]:
    """Offer the packs in the lobby's options."""
    if Options.read(public.table.setup.options).mission:
        return []
    chosen = pack_names(public.table.setup.options)
    own = await Packs(services.database).of(public.table.server)
    return menus_of(chosen, own, partial(ids.this_turn, "packs"), _)


async def choose(ctx: CodenamesContext) -> None:
    """Take what was chosen there."""
    own = await Packs(ctx.services.database).of(ctx.server)
    options = (await ctx.match()).table.setup.options
    await configure(ctx, after_choice(options, own, ctx.argument, ctx.data["values"]))


async def as_options(ctx: CodenamesContext, typed: str, wanted: str | None) -> dict[str, str]:
    """Turn the packs and the kind of cards that were given to `start` into options."""
    own = await Packs(ctx.services.database).of(ctx.server) if typed or wanted else []
    if wanted and not typed:  # The server's default packs give way to a kind that they lack.
        defaults = pack_names(await ctx.services.preferences.of(ctx.server, Codenames.name))
        suited = [pack for pack in defaults if kind_for([pack], own, wanted) == wanted]
        return {"cards": wanted} | ({"pack": ",".join(suited)} if defaults else {})
    packs = resolve(typed, own)
    kind = kind_for(packs, own, wanted)
    if wanted not in (None, kind):
        raise Malformed(PackReason.NO_SUCH_CARDS)
    return {name: value for name, value in (("cards", kind), ("pack", ",".join(packs))) if value}


async def suggest(packs: Packs, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
    """Complete the last name in a list of packs."""
    _, (*earlier, last) = language(interaction.locale), re.split(SEPARATORS, typed)
    own = [pack.name for pack in await packs.of(interaction.guild_id or 0)]
    lists = (
        ", ".join([*map(str.strip, earlier), pack])
        for pack in (*(_(title) for title in PACKS.values()), *own)
        if fold(last) in fold(pack) and fold(pack) not in map(fold, earlier)
    )
    return suggestions({names: names for names in lists if len(names) <= 100})
