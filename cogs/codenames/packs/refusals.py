"""Refusals in words: what is wrong, and what to do instead."""

from collections.abc import Mapping
from enum import Enum, auto

from cogs.ui.language import N_
from matches.codenames.refusals import Reason as StorageReason


class Reason(Enum):
    BAD_NAME = auto()
    BUILT_IN_NAME = auto()
    BUILT_IN_STAYS = auto()
    NO_SUCH_CARDS = auto()
    NOTHING_GIVEN = auto()
    NOTHING_USABLE = auto()
    TEXT_TOO_LARGE = auto()
    UPLOAD_TOO_LARGE = auto()
    PICTURE_TOO_LARGE = auto()
    BAD_ZIP = auto()
    DOWNLOAD_FAILED = auto()


REFUSALS: Mapping[Enum, str] = {
    StorageReason.NO_SUCH_PACK: N_("There is no pack “{text}”. You can choose {names}."),
    StorageReason.TOO_MANY_PACKS: N_("A server can have {limit} packs. Remove one first."),
    StorageReason.TOO_MANY_WORDS: N_("A pack can hold {limit} words, so nothing was added."),
    StorageReason.TOO_MANY_PICTURES: N_("A pack can hold {limit} pictures, so nothing was added."),
    Reason.BAD_NAME: N_(
        "A pack's name has 1 to {limit} characters, a letter or digit, and no comma."
    ),
    Reason.BUILT_IN_NAME: N_("“{text}” is a built-in pack. Choose another name."),
    Reason.BUILT_IN_STAYS: N_("“{text}” is a built-in pack, which cannot be removed."),
    Reason.NO_SUCH_CARDS: N_("Those packs hold no cards of that kind. Leave `cards` out."),
    Reason.NOTHING_GIVEN: N_("There were no words or pictures in that, so nothing was added."),
    Reason.NOTHING_USABLE: N_("Nothing was added, because none of it could be used:\n{report}"),
    Reason.TEXT_TOO_LARGE: N_("“{text}” is over {limit} MB, too large for a list of words."),
    Reason.UPLOAD_TOO_LARGE: N_("That is over {limit} MB unpacked, so nothing was added."),
    Reason.PICTURE_TOO_LARGE: N_("“{text}” has over {limit} megapixels, so nothing was added."),
    Reason.BAD_ZIP: N_("“{text}” is damaged or has a password, so nothing was added."),
    Reason.DOWNLOAD_FAILED: N_("I could not fetch “{text}” from Discord. Please upload it again."),
}
