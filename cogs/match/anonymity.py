"""Keeps a stranger's id out of all that the other one is sent."""

from dataclasses import replace

from cogs.ui.language import Language
from cogs.ui.markup import naming_only
from cogs.ui.message import Message


def anonymous_text(text: str, reader: int, _: Language) -> str:
    """Call everyone but the reader a stranger."""
    return naming_only(reader, text, "🎭\u00a0" + _("Stranger"))


def anonymous(message: Message, reader: int, _: Language) -> Message:
    """Do so in a whole message. Its picture and buttons never name a stranger."""
    text, below = (anonymous_text(part, reader, _) for part in (message.text, message.below))
    image = message.image and replace(
        message.image, text=anonymous_text(message.image.text, reader, _)
    )
    return replace(message, text=text, image=image, below=below)
