"""What only the board of a game with a stranger says and offers."""

from discord import ButtonStyle

from cogs.match import offers
from cogs.match.news import headline
from cogs.match.presenter import Presenter
from cogs.ui.components import Button, CustomId, MatchIds, Row
from cogs.ui.language import Language
from cogs.ui.markup import mention, relative
from cogs.ui.message import Message
from games.rules import M, P, S, V, X
from matches.model.match import PublicMatch
from matches.model.strangers import may_play_again


def block_button(ids: MatchIds, _: Language) -> Button:
    """Offer to block the other player."""
    return Button(_.in_context("a person", "Block"), ids.any_turn("block"), ButtonStyle.danger)


def choices(computer: CustomId, _: Language) -> list[Row]:
    """Offer what can be done without the other player."""
    return [
        [
            Button(_("Take a computer"), computer, ButtonStyle.primary, "🤖"),
            Button(_("Stop"), computer._replace(action="stop"), ButtonStyle.danger),
        ]
    ]


def after_leaving(
    presenter: Presenter[P, S, M, V, X], public: PublicMatch[P, V], _: Language
) -> Message:
    """Write the last board of a player who has left, or has been replaced."""
    buttons = [*offers.find(presenter, _), block_button(presenter.ids(public), _)]
    return Message(headline(presenter, public), rows=[buttons])


def at_the_end(
    presenter: Presenter[P, S, M, V, X],
    public: PublicMatch[P, V],
    reader: int,
    _: Language,
) -> tuple[str, list[Row]]:
    """Say whether one of them would play again, and offer the ways to another game."""
    table, ids, notice = public.table, presenter.ids(public), ""
    asked = table.strangers.again if table.strangers else None
    if asked and asked.player == reader:
        notice = _("You have asked to play again. That ends {time}.", time=relative(asked.until))
    elif asked:
        notice = _("🔁 {player} would like to play again.", player=mention(asked.player))
    again = Button(_("Play again"), ids.any_turn("play-again"), ButtonStyle.primary)
    on_offer = may_play_again(table) and not (asked and asked.player == reader)
    return notice, [[again] if on_offer else [], [*offers.find(presenter, _), block_button(ids, _)]]
