"""Refusals in words: what is wrong, and what to do instead."""

from collections.abc import Mapping
from enum import Enum, auto

from cogs.codenames.packs.reading.found import Reason as FileReason
from cogs.ui.language import N_
from matches.codenames.refusals import Reason as StorageReason


class Reason(Enum):
    """Why a command or a button about packs is refused."""

    BAD_NAME = auto()
    BUILT_IN_NAME = auto()
    BUILT_IN_STAYS = auto()
    NO_SUCH_CARDS = auto()
    NOTHING_GIVEN = auto()
    NOTHING_USABLE = auto()
    NOTHING_TO_UNDO = auto()
    DOWNLOAD_FAILED = auto()
    TOO_SLOW = auto()
    TOO_MANY_QUESTIONS = auto()
    UNFIT_WORD = auto()
    CARD_IS_GONE = auto()
    NO_SUCH_CARD = auto()


REFUSALS: Mapping[Enum, str] = {
    StorageReason.NO_SUCH_PACK: N_("There is no pack “{text}”. You can choose {names}."),
    StorageReason.TOO_MANY_PACKS: N_("A server can have {limit} packs. Remove one first."),
    StorageReason.TOO_MANY_WORDS: N_("A pack can hold {limit} words, so nothing was added."),
    StorageReason.TOO_MANY_PICTURES: N_("A pack can hold {limit} pictures, so nothing was added."),
    StorageReason.SERVER_IS_FULL: N_(
        "A server's packs can hold {limit} pictures in all, and these have {count}. So nothing was"
        " added; remove some first."
    ),
    StorageReason.WORD_IS_THERE: N_("The pack has “{text}” already."),
    StorageReason.QUESTION_EXPIRED: N_(
        "I keep a list only for a day, or until the next upload. Please upload it again."
    ),
    FileReason.TEXT_TOO_LARGE: N_("“{text}” is over {limit} MB, too large for a list of words."),
    FileReason.UPLOAD_TOO_LARGE: N_("That is over {limit} MB unpacked, so nothing was added."),
    FileReason.PICTURE_TOO_LARGE: N_("“{text}” has over {limit} megapixels, so nothing was added."),
    FileReason.TOO_MANY_FILES: N_("“{text}” holds over {limit} files, so nothing was added."),
    FileReason.BAD_ZIP: N_("“{text}” is damaged or has a password, so nothing was added."),
    FileReason.TOO_COSTLY: N_(
        "“{text}” takes too much memory or time to read, so nothing was added. Leave it out, or"
        " save it anew: a picture as a smaller JPEG, a list as CSV."
    ),
    Reason.BAD_NAME: N_(
        "A pack's name has 1 to {limit} characters, a letter or digit, and no comma."
    ),
    Reason.BUILT_IN_NAME: N_("“{text}” is a built-in pack. Choose another name."),
    Reason.BUILT_IN_STAYS: N_("“{text}” is a built-in pack, which cannot be changed or removed."),
    Reason.NO_SUCH_CARDS: N_("Those packs hold no cards of that kind. Leave `cards` out."),
    Reason.NOTHING_GIVEN: N_("There were no words or pictures in that, so nothing was added."),
    Reason.NOTHING_USABLE: N_("Nothing was added, because none of it could be used:\n{report}"),
    Reason.NOTHING_TO_UNDO: N_("The cards of that upload are no longer in the pack."),
    Reason.DOWNLOAD_FAILED: N_("I could not fetch “{text}” from Discord. Please upload it again."),
    Reason.TOO_SLOW: N_(
        "That takes too long to read, so nothing was added. Upload it in smaller parts."
    ),
    Reason.TOO_MANY_QUESTIONS: N_(
        "Over {limit} of these lists can be read in several ways, so nothing was added. Upload"
        " fewer at a time."
    ),
    Reason.UNFIT_WORD: N_("A card cannot be called “{text}”: {report}."),
    Reason.CARD_IS_GONE: N_(
        "The pack has changed since. Turn its page, and choose the card again."
    ),
    Reason.NO_SUCH_CARD: N_("No card of this pack has “{text}” in its name."),
}
