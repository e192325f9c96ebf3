"""Images of cards, which may include a server's own photos."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol

from cogs.ui.message import Image
from matches.codenames import photos as stored
from matches.storage.database import Database
from render.codenames.grid import NO_PHOTOS, Photos, file_name, photos_in


class DrawCards(Protocol):
    """Draws an image, with the JPEGs of any photos in it."""

    def __call__(self, photos: Photos = NO_PHOTOS) -> bytes: ...


@dataclass(frozen=True)
class CardsImage(Image):
    """An image that loads its photos from the packs before it is drawn."""

    draw: DrawCards
    photos: Sequence[str] = field(kw_only=True)

    async def prepared(self, database: Database) -> Callable[[], bytes]:
        if not self.photos:
            return self.draw
        return partial(self.draw, await stored.Photos(database).load(self.photos))


def cards_image(
    stem: str, cards: Sequence[str], draw: DrawCards, alt: str, text: str = ""
) -> Image:
    """Describe an image that shows these cards."""
    return CardsImage(file_name(stem, cards), draw, alt, text, photos=photos_in(cards))
