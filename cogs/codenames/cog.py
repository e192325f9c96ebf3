"""`/codenames`."""

import re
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
    lesson,
    lobby,
    names,
    options,
    refusals,
    secrets,
)
from cogs.codenames.packs import choosing
from cogs.codenames.packs.refusals import Reason as PackReason
from cogs.match import actions as shared
from cogs.match.cog import LANGUAGE_HELP, LEVEL_HELP, TIMER_HELP, GameCog, suggestions
from cogs.match.computers import LEVELS
from cogs.match.presenter import Presenter
from cogs.ui.language import LANGUAGES, N_, T_, language
from cogs.ui.options import LANGUAGE, choices
from games.codenames.board import Board, Team
from games.codenames.clues import NUMBERS
from games.codenames.moves import GiveClue, Guess, Pass
from games.codenames.notation import fold, parse_card, parse_number
from games.codenames.options import LARGE, SMALL
from games.codenames.refusals import Reason
from games.codenames.rules import Codenames
from games.codenames.seating import PLACES, Place, Role, places
from games.refusal import Malformed
from games.rules import Level
from matches.model.requests import AddComputer, Join

_ROLE_HELP = T_("Spymasters give clues, operatives guess")


def _card_names(view: Board) -> list[tuple[str, int]]:
    """Phones sometimes submit a suggestion's label instead of its value."""
    return [
        (label(view, card, language(code)), card)
        for card in range(1, view.grid.size + 1)
        for code in LANGUAGES
        for label in (names.description, names.card_line)
    ]


def _among(team: str | None, role: str | None) -> tuple[Place, ...]:
    among = places(Team(team) if team else None, Role(role) if role else None)
    return () if among == PLACES else among


@app_commands.guild_only()
class CodenamesCog(
    GameCog,
    name="codenames",
    description=T_("Play Codenames with pictures or words, in teams or as a Duet"),
):
    presses = actions.PRESSES
    presenter = Presenter(
        rules=Codenames(),
        title="Codenames",
        summary=N_("Find your agents from one-word clues: in two teams, or together in Duet."),
        secret_label=board.KEY_LABEL,
        options=options.OPTIONS,
        roles={role.value: text for role, text in names.ROLES.items()} | {"partner": N_("Duet")},
        refusals=refusals.REFUSALS,
        joins_late=True,
        name=names.name,
        places=lobby.places,
        seats=lobby.seats,
        seat_buttons=lobby.seat_buttons,
        news=history.news,
        board=board.board,
        secret=secrets.key,
        letters=secrets.letters,
        lesson=lesson.lesson,
        pack_menus=choosing.menus,
        caveats=computers.caveats,
    )

    @app_commands.command(description=T_("Open a game in this channel"))
    @app_commands.describe(
        **options.HELP,
        pack=T_("Packs to play with, separated by commas"),
        timer=TIMER_HELP,
        language=LANGUAGE_HELP,
    )
    @app_commands.choices(**options.CHOICES, language=choices(LANGUAGE.values))
    async def start(
        self,
        interaction: discord.Interaction,
        cards: str | None = None,
        grid: str | None = None,
        mode: str | None = None,
        pack: str | None = None,
        clues: str | None = None,
        timer: int | None = None,
        turns: Literal[9, 10, 11] | None = None,
        language: str | None = None,
    ) -> None:
        async with self.ctx(interaction) as ctx:
            preferred = await ctx.services.preferences.of(ctx.server)
            duet = (mode or preferred.get("mode")) == "duet"
            if duet and grid == "5x4":
                raise Malformed(Reason.DUET_IS_LARGE)
            if turns and not duet:
                raise Malformed(Reason.TURNS_ARE_FOR_DUET)
            own = await ctx.services.packs.of(ctx.server) if pack else []
            packs = choosing.resolve(pack or "", own)
            kind = choosing.kind_for(packs, own, cards)
            if cards not in (None, kind):
                raise Malformed(PackReason.NO_SUCH_CARDS)
            await shared.start(
                ctx,
                cards=kind,
                grid=grid,
                mode=mode,
                pack=",".join(packs) or None,
                clues=clues,
                timer=timer,
                turns=turns,
                language=language,
            )

    @start.autocomplete("pack")
    async def _packs(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        """Completes the last name of the list."""
        _, (*earlier, last) = language(interaction.locale), re.split(choosing.SEPARATORS, typed)
        own = [pack.name for pack in await self._services.packs.of(interaction.guild_id or 0)]
        lists = (
            ", ".join([*map(str.strip, earlier), pack])
            for pack in (*(_(title) for title in names.PACKS.values()), *own)
            if fold(last) in fold(pack) and fold(pack) not in map(fold, earlier)
        )
        return suggestions({packs: packs for packs in lists if len(packs) <= 100})

    @app_commands.command(description=T_("A key card and a timer for a game on a real table"))
    @app_commands.describe(grid=T_("How the cards lie on your table"))
    async def keycard(
        self, interaction: discord.Interaction, grid: Literal["5x4", "5x5"] = "5x4"
    ) -> None:
        async with self.ctx(interaction) as ctx:
            await companion.deal_key(ctx, LARGE if grid == "5x5" else SMALL)

    @app_commands.command(description=T_("Take a seat, or change yours"))
    @app_commands.describe(team=T_("Left out, where you are needed most"), role=_ROLE_HELP)
    @app_commands.choices(team=choices(names.TEAMS), role=choices(names.ROLES))
    async def join(
        self, interaction: discord.Interaction, team: str | None = None, role: str | None = None
    ) -> None:
        async with self.ctx(interaction) as ctx:
            await ctx.submit(Join(_among(team, role)))

    @app_commands.command(description=T_("Seat a computer player"))
    @app_commands.describe(
        level=LEVEL_HELP, team=T_("Left out, where it is needed most"), role=_ROLE_HELP
    )
    @app_commands.choices(
        level=choices(LEVELS), team=choices(names.TEAMS), role=choices(names.ROLES)
    )
    async def computer(
        self,
        interaction: discord.Interaction,
        level: str | None = None,
        team: str | None = None,
        role: str | None = None,
    ) -> None:
        async with self.ctx(interaction) as ctx:
            await ctx.submit(AddComputer(Level(level or Level.NORMAL), _among(team, role)))

    @app_commands.command(name="daily", description=T_("Play today's puzzle, alone and in private"))
    async def daily_puzzle(self, interaction: discord.Interaction) -> None:
        async with self.ctx(interaction) as ctx:
            await daily.open_puzzle(ctx)

    @app_commands.command(description=T_("Give your team a clue"))
    @app_commands.describe(
        word=T_("One word that fits some of your cards"),
        number=T_("How many cards it fits: 0 to 9, or unlimited"),
        ask=T_("First ask the other spymaster in secret whether the word is allowed"),
    )
    async def clue(
        self, interaction: discord.Interaction, word: str, number: str, ask: bool = False
    ) -> None:
        async with self.ctx(interaction) as ctx:
            await actions.give_clue(ctx, GiveClue(word, parse_number(number), ask=ask))

    @clue.autocomplete("number")
    async def _numbers(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        labels = {str(n): names.number_name(n, language(interaction.locale)) for n in NUMBERS}
        return suggestions({n: text for n, text in labels.items() if fold(typed) in f"{n} {text}"})

    @app_commands.command(description=T_("Guess a card"))
    @app_commands.describe(card=T_("The card's number or word"))
    async def guess(self, interaction: discord.Interaction, card: str) -> None:
        async with self.ctx(interaction) as ctx:
            match, _place = await ctx.to_move()
            await ctx.play(Guess(parse_card(card, _card_names(match.public().view))))

    @guess.autocomplete("card")
    async def _cards(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        view, place = await self.on_turn(interaction)
        if view is None or not (view.turn.clue or view.sudden_death):
            return []
        _, typed = language(interaction.locale), fold(typed).lstrip("#0 ")
        labels = {str(card): names.card_line(view, card, _) for card in view.open_to(place.team)}
        return suggestions({card: text for card, text in labels.items() if typed in fold(text)})

    @app_commands.command(name="pass", description=T_("End your team's guessing"))
    async def pass_turn(self, interaction: discord.Interaction) -> None:
        async with self.ctx(interaction) as ctx:
            await ctx.play(Pass())

    @app_commands.command(description=T_("See your key card, in private"))
    async def key(self, interaction: discord.Interaction) -> None:
        async with self.ctx(interaction) as ctx:
            await shared.secret(ctx)
