"""Once a server's AutoMod objects, a match's messages go without the players' words."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import TypeVar

import discord

from cogs.delivery.channel import blocked_by_automod
from cogs.match.board import notices
from cogs.ui.language import language
from cogs.ui.markup import lines, mentions, small
from cogs.ui.message import Message
from matches.model.match import AnyPublicMatch

_T = TypeVar("_T")


def _explanation(public: AnyPublicMatch) -> str:
    _ = language(public.table.setup.language)
    return _("This server's AutoMod blocks a word in this game, so the board has no text.")


class Muting:
    """It is remembered, because each blocked message may alert the server's moderators."""

    def __init__(self) -> None:
        self._matches: set[int] = set()

    async def attempt(self, match: int, send: Callable[[], Awaitable[_T]]) -> _T:
        try:
            return await send()
        except discord.HTTPException as error:
            if not blocked_by_automod(error):
                raise
        self._matches.add(match)
        return await send()

    def forget(self, match: int) -> None:
        self._matches.discard(match)

    def line(self, public: AnyPublicMatch, line: str) -> str:
        return _explanation(public) if public.match in self._matches else line

    def message(self, public: AnyPublicMatch, message: Message) -> Message:
        if public.match not in self._matches:
            return message
        _ = language(public.table.setup.language)
        image = message.image and replace(message.image, alt=_("The board"), text="")
        waiting = public.waiting and _("Next to play: {players}", players=mentions(public.waiting))
        below = lines(waiting or None, *notices(public, _))
        return Message(small(_explanation(public)), image, below, message.rows)
