"""Why a pack or a handed key is refused. The names are labels of a metric."""

from enum import Enum, auto


class Reason(Enum):
    """`cogs.codenames.refusals` puts each into words."""

    NO_SUCH_PACK = auto()
    TOO_MANY_PACKS = auto()
    TOO_MANY_WORDS = auto()
    TOO_MANY_PICTURES = auto()
    SERVER_IS_FULL = auto()
    WORD_IS_THERE = auto()
    QUESTION_EXPIRED = auto()
    KEY_NOT_YOURS = auto()
    OTHER_FACE = auto()
