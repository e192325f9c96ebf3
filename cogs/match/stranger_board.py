"""What only the board of a game with a stranger says and offers."""

from discord import ButtonStyle

from cogs.match import offers
from cogs.match.presenter import BoardParts, Presenter
from cogs.ui.components import Button, CustomId, MatchIds, Row
from cogs.ui.language import Language
from cogs.ui.markup import lines, mention, relative
from cogs.ui.message import Message
from games.rules import M, P, S, V, X
from matches.model.match import PublicMatch
from matches.model.strangers import may_play_again


def block_button(ids: MatchIds, _: Language) -> Button:
    """Offer to block the other player."""
    return Button(_("Block"), ids.any_turn("block"), ButtonStyle.danger)


def choices(computer: CustomId, _: Language) -> list[Row]:
    """Offer what can be done without the other player."""
    return [
        [
            Button(_("Take a computer"), computer, ButtonStyle.primary, "🤖"),
            Button(_("Stop"), computer._replace(action="stop"), ButtonStyle.danger),
        ]
    ]


def after_leaving(
    presenter: Presenter[P, S, M, V, X], public: PublicMatch[P, V], news: str, _: Language
) -> Message:
    """Write the last board of a player who has left, or has been replaced."""
    buttons = [*offers.find(presenter, _), block_button(presenter.ids(public), _)]
    return Message(news, rows=[buttons])


def at_the_end(
    presenter: Presenter[P, S, M, V, X],
    public: PublicMatch[P, V],
    reader: int,
    news: str,
    parts: BoardParts,
    _: Language,
) -> Message:
    """Write the last board, with the ways to another game."""
    table, ids, notice = public.table, presenter.ids(public), ""
    asked = table.strangers.again if table.strangers else None
    if asked and asked.player == reader:
        notice = _("You have asked to play again. That ends {time}.", time=relative(asked.until))
    elif asked:
        notice = _("🔁 {player} would like to play again.", player=mention(asked.player))
    again = Button(_("Play again"), ids.any_turn("play-again"), ButtonStyle.primary)
    on_offer = may_play_again(table) and not (asked and asked.player == reader)
    rows = [[again] if on_offer else [], [*offers.find(presenter, _), block_button(ids, _)]]
    return Message(news, parts.image, lines(parts.prompt, parts.status, notice), rows)
