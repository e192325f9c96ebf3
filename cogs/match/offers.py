"""Buttons that lead someone who has no company into a game."""

from discord import ButtonStyle

from cogs.delivery.origin import link_to
from cogs.match.presenter import Presenter
from cogs.ui.components import Button, Link
from cogs.ui.language import Language
from games.rules import M, P, S, V, X
from matches.model.table import Location


def find(presenter: Presenter[P, S, M, V, X], _: Language, language: str = "") -> list[Button]:
    """Offer a stranger, who speaks the presser's language unless another is given."""
    if presenter.rules.for_strangers is None:
        return []
    return [Button(_("Find a partner"), presenter.command_id("find", language), emoji="🎭")]


def computer(presenter: Presenter[P, S, M, V, X], _: Language) -> list[Button]:
    """Offer a game with a computer in the bot's DM."""
    if not presenter.rules.has_computer:
        return []
    return [Button(_("Play a computer"), presenter.command_id("alone"), ButtonStyle.primary, "🤖")]


def puzzle(presenter: Presenter[P, S, M, V, X], _: Language) -> list[Button]:
    """Offer the game's daily puzzle, if it has one."""
    return [Button(_("Daily puzzle"), presenter.puzzle.open_id())] if presenter.puzzle else []


def to_the_dm(channel: int, _: Language) -> Link:
    """Lead to the bot's DM with a player."""
    return Link(_("Open our DM"), link_to(Location(0, channel)))
