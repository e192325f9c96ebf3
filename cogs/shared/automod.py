"""Once a server's AutoMod objects, a match's messages go without the players' words."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import TypeVar

import discord

from cogs.shared.board import notices
from cogs.shared.language import language
from cogs.shared.markup import lines, mentions, small
from cogs.shared.messenger import blocked_by_automod
from cogs.shared.post import Post
from matches.match import AnyScene

_T = TypeVar("_T")


def _explanation(scene: AnyScene) -> str:
    _ = language(scene.table.setup.language)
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

    def line(self, scene: AnyScene, line: str) -> str:
        return _explanation(scene) if scene.match in self._matches else line

    def post(self, scene: AnyScene, post: Post) -> Post:
        if scene.match not in self._matches:
            return post
        _ = language(scene.table.setup.language)
        image = post.image and replace(post.image, alt=_("The board"), text="")
        waiting = scene.waiting and _("Next to play: {players}", players=mentions(scene.waiting))
        below = lines(waiting or None, *notices(scene, _))
        return Post(small(_explanation(scene)), image, below, post.rows)
