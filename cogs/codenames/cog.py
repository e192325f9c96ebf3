"""`/codenames`."""

import discord
from discord import app_commands
from discord.app_commands import Choice

from cogs.codenames import actions, board, history, lesson, names, refusals, seats, secrets
from cogs.shared import actions as shared
from cogs.shared.game_cog import LANGUAGE_HELP, TIMER_HELP, GameCog, suggestions
from cogs.shared.language import LANGUAGES, N_, T_, language
from cogs.shared.options import LANGUAGE, choices
from cogs.shared.presenter import Presenter
from games.codenames.board import Board, Team
from games.codenames.clues import NUMBERS
from games.codenames.moves import GiveClue, Guess, Pass
from games.codenames.notation import fold, parse_card, parse_number
from games.codenames.rules import Codenames
from games.codenames.seating import PLACES, Role, places
from matches.requests import Join


def _card_names(view: Board) -> dict[str, int]:
    """Phones sometimes submit a suggestion's label instead of its value."""
    return {
        label(view, card, language(code)): card
        for card in range(1, view.grid.size + 1)
        for code in LANGUAGES
        for label in (names.description, names.card_line)
    }


@app_commands.guild_only()
class CodenamesCog(GameCog, name="codenames", description=T_("Play Codenames: Pictures")):
    presses = actions.PRESSES
    presenter = Presenter(
        rules=Codenames(),
        title="Codenames: Pictures",
        pitch=N_("Two teams race to find their pictures from one-word clues. For 4 or more."),
        secret_label=board.KEY_LABEL,
        options=(names.CLUES, names.PRESSES),
        roles={role.value: text for role, text in names.ROLES.items()},
        refusals=refusals.REFUSALS,
        joins_late=True,
        name=names.name,
        seats=seats.seats,
        seat_buttons=seats.seat_buttons,
        news=history.news,
        board=board.board,
        secret=secrets.key,
        letters=secrets.letters,
        lesson=lesson.lesson,
    )

    @app_commands.command(description=T_("Open a game in this channel"))
    @app_commands.describe(
        clues=T_("Which clues are allowed"), timer=TIMER_HELP, language=LANGUAGE_HELP
    )
    @app_commands.choices(clues=choices(names.CLUES.values), language=choices(LANGUAGE.values))
    async def start(
        self,
        interaction: discord.Interaction,
        clues: str | None = None,
        timer: int | None = None,
        language: str | None = None,
    ) -> None:
        async with self.visit(interaction) as visit:
            await shared.start(visit, clues=clues, timer=timer, language=language)

    @app_commands.command(description=T_("Take a seat, or change yours"))
    @app_commands.describe(
        team=T_("Left out, where you are needed most"),
        role=T_("Spymasters give clues, operatives guess"),
    )
    @app_commands.choices(team=choices(names.TEAMS), role=choices(names.ROLES))
    async def join(
        self, interaction: discord.Interaction, team: str | None = None, role: str | None = None
    ) -> None:
        async with self.visit(interaction) as visit:
            among = places(Team(team) if team else None, Role(role) if role else None)
            await visit.submit(Join(() if among == PLACES else among))

    @app_commands.command(description=T_("Give your team a clue"))
    @app_commands.describe(
        word=T_("One word that fits some of your pictures"),
        number=T_("How many pictures it fits: 0 to 9, or unlimited"),
        ask=T_("First ask the other spymaster in secret whether the word is allowed"),
    )
    async def clue(
        self, interaction: discord.Interaction, word: str, number: str, ask: bool = False
    ) -> None:
        async with self.visit(interaction) as visit:
            await actions.give_clue(visit, GiveClue(word, parse_number(number), ask=ask))

    @clue.autocomplete("number")
    async def _numbers(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        labels = {str(n): names.number_name(n, language(interaction.locale)) for n in NUMBERS}
        return suggestions({n: text for n, text in labels.items() if fold(typed) in f"{n} {text}"})

    @app_commands.command(description=T_("Guess a picture"))
    @app_commands.describe(card=T_("The picture's number"))
    async def guess(self, interaction: discord.Interaction, card: str) -> None:
        async with self.visit(interaction) as visit:
            match, _place = await visit.to_move()
            await visit.play(Guess(parse_card(card, _card_names(match.scene().view))))

    @guess.autocomplete("card")
    async def _cards(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        view: Board | None = await self.view_on_turn(interaction)
        if view is None or view.turn.clue is None:
            return []
        _, typed = language(interaction.locale), fold(typed).lstrip("#0 ")
        labels = {str(card): names.card_line(view, card, _) for card in view.uncovered}
        return suggestions({card: text for card, text in labels.items() if typed in fold(text)})

    @app_commands.command(name="pass", description=T_("End your team's guessing"))
    async def pass_turn(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            await visit.play(Pass())

    @app_commands.command(description=T_("Spymasters: see your key card, in private"))
    async def key(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            await shared.secret(visit)
