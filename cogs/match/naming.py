"""How a finished text calls computers, and how it keeps a stranger's id from the other one."""

from dataclasses import replace

from cogs.ui.language import Language
from cogs.ui.markup import calling_computers, naming_only
from cogs.ui.message import Message


def text_as_shown_to(text: str, reader: int | None, _: Language) -> str:
    """Name computers in this language. With a `reader`, call everyone else a stranger."""
    text = calling_computers(_("Computer"), text)
    return naming_only(reader, text, "🎭\u00a0" + _("Stranger")) if reader else text


def as_shown_to(message: Message, reader: int | None, _: Language) -> Message:
    """Do so in a whole message. Its picture and buttons never name a stranger."""
    text, below = (text_as_shown_to(part, reader, _) for part in (message.text, message.below))
    image = message.image and replace(
        message.image, text=text_as_shown_to(message.image.text, reader, _)
    )
    return replace(message, text=text, image=image, below=below)
