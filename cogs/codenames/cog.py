"""`/codenames`."""

import asyncio
from collections.abc import Sequence
from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Choice

from cogs.codenames import (
    actions,
    board,
    companion,
    computers,
    daily,
    history,
    in_words,
    lesson,
    lobby,
    missions,
    names,
    options,
    prompts,
    refusals,
    secrets,
)
from cogs.codenames.packs import choosing
from cogs.codenames.packs import commands as packs
from cogs.codenames.packs.context import NAME as PACK_IDS
from cogs.codenames.table_timer import TableTimers
from cogs.codenames.types import CodenamesContext, PublicCodenames
from cogs.delivery.delivery import Delivery
from cogs.interactions.router import Owner
from cogs.match import actions as shared
from cogs.match.cog import GameCog
from cogs.match.presenter import Lobby, Presenter, Secrets
from cogs.ui.commands import Given, Parameter, choices, suggestions
from cogs.ui.language import N_, T_, Language, language
from cogs.ui.options import LANGUAGE, TIMER, Option
from games.codenames.board import UNLIMITED, Board, Team
from games.codenames.clues import NUMBERS
from games.codenames.deck import pictures
from games.codenames.game import Game, KeyCard, View
from games.codenames.languages import ENGLISH
from games.codenames.moves import GiveClue, Guess, Move, Pass
from games.codenames.notation import parse_card, parse_number
from games.codenames.options import LARGE, SMALL
from games.codenames.refusals import Reason
from games.codenames.related_words import english_parts
from games.codenames.rules import Codenames
from games.codenames.seating import PLACES, Place, Role, places
from games.codenames.spelling import bare, fold
from games.refusal import Malformed
from matches.codenames.packs import Packs
from matches.codenames.storage import CodenamesStorage
from matches.services import Services

_ROLE = Parameter("role", T_("Spymasters give clues, operatives guess"), choices(names.ROLES))


def _load_data() -> None:
    """Read now what the first move would otherwise wait for."""
    pictures()
    english_parts()


async def _warnings(public: PublicCodenames, services: Services, _: Language) -> list[str]:
    public = missions.settled(public, services)
    return [
        *lobby.in_english(public, _),
        *await choosing.warnings(public, services, _),
        *await computers.warnings(public, services, _),
    ]


def _card_names(view: Board, typist: Language) -> list[tuple[str, int]]:
    """Phones sometimes submit a suggestion's label instead of its value."""
    return [
        (label(view, card, language(code)), card)
        for card in range(1, view.grid.size + 1)
        for code in {typist.code, view.language, ENGLISH}
        for label in (names.description, names.card_line)
    ]


class CodenamesCog(
    GameCog[Place, Game, Move, View, KeyCard],
    name="codenames",
    description=T_("Play Codenames with pictures or words, in teams or as a Duet"),
):
    """The `/codenames` commands, with the packs and the daily puzzle."""

    presenter = Presenter(
        rules=Codenames(),
        title="Codenames",
        summary=N_("Find your agents from one-word clues: in two teams, or together in Duet."),
        name=names.name,
        news=history.news,
        board=board.board,
        lesson=lesson.lesson,
        refusals=refusals.REFUSALS,
        roles={role.value: text for role, text in names.ROLES.items()} | {"partner": N_("Duet")},
        group_role=Role.PARTNER,
        options=options.OPTIONS,
        secrets=Secrets(
            N_("My key"),
            lambda public, key, _: secrets.text(key, _),
            secrets.image,
            secrets.dms,
            misleads=secrets.misleads,
        ),
        lobby=Lobby(
            seats=lobby.seats,
            suggestion=lobby.suggestion,
            shuffles=True,
            warnings=_warnings,
            preview=missions.preview,
            option_lines=choosing.option_lines,
            option_menus=choosing.menus,
            deal_news=choosing.deal_news,
        ),
        turn_detail=prompts.turn_detail,
        history=history.finished_turns,
        in_words=in_words.board,
        remedies=refusals.REMEDIES,
        joins_late=True,
        puzzle=daily.CodenamesDaily,
    )
    presses = actions.PRESSES
    storage = CodenamesStorage()
    join_parameters = (
        Parameter("team", T_("Left out, where you are needed most"), choices(names.TEAMS)),
        _ROLE,
    )
    computer_parameters = (
        Parameter("team", T_("Left out, where it is needed most"), choices(names.TEAMS)),
        _ROLE,
    )
    credit = N_("The pictures are made from OpenMoji (openmoji.org), CC BY-SA 4.0.")

    def __init__(self, services: Services, delivery: Delivery) -> None:
        super().__init__(services, delivery)
        self.presses = {**self.presses, "sand": TableTimers().press}
        self._pack_commands = packs.PackCommands(services, delivery, self.presenter.wording)

    async def cog_load(self) -> None:
        await asyncio.to_thread(_load_data)

    def start_parameters(self) -> Sequence[Parameter]:
        pack_help = T_("Packs to play with, separated by commas")
        return [
            *(option.parameter for option in (options.CARDS, options.GRID, options.MODE)),
            Parameter("pack", pack_help, autocomplete=self._suggest_packs),
            *(option.parameter for option in (options.CLUES, TIMER, options.TURNS, LANGUAGE)),
        ]

    async def _suggest_packs(
        self, interaction: discord.Interaction, typed: str
    ) -> list[Choice[str]]:
        return await choosing.suggest(Packs(self.services.database), interaction, typed)

    async def start(self, ctx: CodenamesContext, given: Given) -> None:
        preferred = await self.services.preferences.of(ctx.server, Codenames.name)
        mode = given.get("mode", preferred.get("mode"))
        if mode == "missions" and given.keys() & {"cards", "grid", "pack", "turns"}:
            raise Malformed(Reason.MISSIONS_ARE_FIXED)
        duet = mode == "duet"
        if duet and given.get("grid") == "5x4":
            raise Malformed(Reason.DUET_IS_LARGE)
        if "turns" in given and not duet:
            raise Malformed(Reason.TURNS_ARE_FOR_DUET)
        others = dict(given)
        cards = await choosing.as_options(ctx, others.pop("pack", ""), others.pop("cards", None))
        await super().start(ctx, cards | others)

    def places_meant(self, given: Given) -> tuple[Place, ...]:
        team, role = given.get("team"), given.get("role")
        among = places(Team(team) if team else None, Role(role) if role else None)
        return () if among == PLACES else among

    def settings(self) -> Sequence[Option]:
        return options.SETTINGS

    def keycard_commands(self) -> Sequence[app_commands.Group]:
        return [self._pack_commands]

    def owners(self) -> dict[str, Owner]:
        return super().owners() | {PACK_IDS: self._pack_commands.press}

    @app_commands.command(description=T_("A key card and a timer for a game on a real table"))
    @app_commands.describe(grid=T_("How the cards lie on your table"))
    async def keycard(
        self, interaction: discord.Interaction, grid: Literal["5x4", "5x5"] = "5x4"
    ) -> None:
        async with self.context(interaction) as ctx:
            await companion.deal_key(ctx, LARGE if grid == "5x5" else SMALL)

    @app_commands.command(description=T_("Give your team a clue"))
    @app_commands.describe(
        word=T_("One word that fits some of your cards"),
        number=T_("How many cards it fits: 0 to 9, or unlimited"),
        ask=T_("First ask the other spymaster in secret whether the word is allowed"),
    )
    async def clue(
        self, interaction: discord.Interaction, word: str, number: str, ask: bool = False
    ) -> None:
        async with self.context(interaction) as ctx:
            count = parse_number(number, names.number_name(UNLIMITED, ctx.language))
            await actions.give_clue(ctx, GiveClue(word, count, ask=ask))

    @clue.autocomplete("number")
    async def _numbers(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        labels = {str(n): names.number_name(n, language(interaction.locale)) for n in NUMBERS}
        return suggestions({n: text for n, text in labels.items() if fold(typed) in f"{n} {text}"})

    @app_commands.command(description=T_("Guess a card"))
    @app_commands.describe(card=T_("The card's number or word"))
    async def guess(self, interaction: discord.Interaction, card: str) -> None:
        async with self.context(interaction) as ctx:
            match, _place = await ctx.match_and_place()
            known_as = _card_names(history.board_of(match.public()), ctx.language)
            await ctx.play(Guess(parse_card(card, known_as)))

    @guess.autocomplete("card")
    async def _cards(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        if (on_turn := await self.view_on_turn(interaction)) is None:
            return []
        view, place = on_turn
        if not (isinstance(view, Board) and (view.turn.clue or view.sudden_death)):
            return []
        _, typed = language(interaction.locale), bare(typed).lstrip("0")
        labels = {str(card): names.card_line(view, card, _) for card in view.open_to(place.team)}
        return suggestions({card: text for card, text in labels.items() if typed in bare(text)})

    @app_commands.command(name="pass", description=T_("End your team's guessing"))
    async def pass_turn(self, interaction: discord.Interaction) -> None:
        async with self.context(interaction) as ctx:
            await ctx.play(Pass())

    @app_commands.command(description=T_("See your key card, in private"))
    async def key(self, interaction: discord.Interaction) -> None:
        async with self.context(interaction) as ctx:
            await shared.secret(ctx)
