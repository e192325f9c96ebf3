"""What only one player sees: their keys, and how near each is."""

from functools import partial
from typing import NamedTuple

from cogs.codinca import images
from cogs.codinca.names import SHAPES, key_in_words, key_name, name, tile_name
from cogs.codinca.options import DISTANCES
from cogs.codinca.types import PublicCodinca
from cogs.ui.language import Language
from cogs.ui.markup import lines
from cogs.ui.message import Image
from games.codinca import coach
from games.codinca.altar import CELLS, Element
from games.codinca.game import Board, Hand
from games.codinca.keys import Key
from render.codinca.board import own_board_image
from render.codinca.diagrams import as_printed
from render.codinca.hand import KeyCard


def own_tiles(board: Board, element: Element, _: Language) -> str:
    """Name a player's four tiles."""
    tiles = (tile_name(board, cell, _) for cell in CELLS if board.altar[cell].element is element)
    return _("Your tiles: {tiles}.", tiles="; ".join(tiles))


class OwnView(NamedTuple):
    """A position with one player's hand: in a match, its review, the tutorial or the puzzle."""

    board: Board
    hand: Hand
    distances: bool = True

    def distance(self, key: Key) -> int:
        """Count the swaps and flips that a key is away."""
        return coach.distance(self.board.altar, self.hand.element, key)

    def keys(self, _: Language, *, in_words: bool = False) -> list[str]:
        """Name each open key, with its distance."""
        named = [(key, (key_in_words if in_words else key_name)(key, _)) for key in self.hand.open]
        return [
            _.plural(
                "{key}: {count} action away",
                "{key}: {count} actions away",
                self.distance(key),
                key=text,
            )
            if self.distances
            else text
            for key, text in named
        ]

    def in_words(self, _: Language) -> str:
        """Say for a screen reader what the image shows of the player's tiles and keys."""
        keys = _("Your open keys: {keys}.", keys="; ".join(self.keys(_, in_words=True)))
        return lines(own_tiles(self.board, self.hand.element, _), keys)

    def image(self, _: Language, news: str = "") -> Image:
        """Return the altar with the keys below it, and with other `news` than the last move."""
        altar, cards = images.altar(self.board, _), [self._card(key, _) for key in self.hand.keys]
        captions = images.captions(self.board, _, news)
        draw = partial(own_board_image, self.board, captions, self.hand.element, cards)
        keys = _("Your open keys: {keys}.", keys="; ".join(self.keys(_, in_words=True)))
        return Image("cards.png", draw, f"{keys} {altar.alt} {news}", lines(altar.text, keys, news))

    def _card(self, key: Key, _: Language) -> KeyCard:
        shape = _(SHAPES[key.shape])
        if key in self.hand.laid:
            return KeyCard(shape, {})
        if not self.distances:
            return KeyCard(shape, as_printed(key))
        # It is drawn where it is nearest, so that nobody has to turn it in their head.
        spot, away = (
            coach.nearest_spot(self.board.altar, self.hand.element, key),
            self.distance(key),
        )
        nearest = away == min(map(self.distance, self.hand.open))
        return KeyCard(shape, spot, _("{count} away", count=away), nearest)


def own_view(public: PublicCodinca, hand: Hand) -> OwnView:
    """Return what a player sees of a match."""
    return OwnView(public.view, hand, public.table.setup.options.get(DISTANCES.name) != "off")


def text(public: PublicCodinca, hand: Hand, _: Language) -> str:
    """List the open keys, one to a line."""
    return lines(*own_view(public, hand).keys(_))


def in_words(public: PublicCodinca, hand: Hand, _: Language) -> str:
    """Say whose tiles the player has, and which keys."""
    keys = "; ".join(own_view(public, hand).keys(_, in_words=True))
    return _(
        "You play **{element}**. Your open keys: {keys}.", element=name(hand.element, _), keys=keys
    )


def image(altar: Image, public: PublicCodinca, hand: Hand, _: Language) -> Image:
    """Show the player's own image in place of the public one."""
    return own_view(public, hand).image(_)
