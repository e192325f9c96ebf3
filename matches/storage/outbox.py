"""What Discord has been shown of each match, so that the rest can follow after a restart."""

from typing import NamedTuple

from matches.shard import Shard
from matches.storage.database import Database


class PostedBoard(NamedTuple):
    """The live board of a match."""

    revision: int = 0
    cue: int = 0
    message: int | None = None
    headline: str = ""  # What stays of it when a newer board is posted.
    dms_owed: bool = False


class SentDm(NamedTuple):
    version: int
    message: int | None  # None: the player takes no DMs.
    channel: int | None = None


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def behind(self, shard: Shard) -> list[int]:
        """The matches that are owed a board or a DM."""
        query = (
            "SELECT id FROM matches WHERE (shown_revision < revision OR letters_owed)"
            f" AND {shard.serving()}"
        )
        return [match for (match,) in await self._database.read(query)]

    async def board(self, match: int) -> tuple[PostedBoard, int | None]:
        """With the revision that it should show, or None if the match has been deleted."""
        rows = await self._database.read(
            "SELECT shown_revision, shown_cue, board_id, board_headline, letters_owed, revision"
            " FROM matches WHERE id = ?",
            match,
        )
        return (PostedBoard(*rows[0][:-1]), rows[0][-1]) if rows else (PostedBoard(), None)

    async def set_board(self, match: int, shown: PostedBoard) -> None:
        await self._database.write(
            "UPDATE matches SET shown_revision = ?, shown_cue = ?, board_id = ?,"
            " board_headline = ?, letters_owed = ? WHERE id = ?",
            *shown,
            match,
        )

    async def letters(self, match: int) -> dict[tuple[int, str], SentDm]:
        """By player and topic."""
        query = (
            "SELECT player_id, topic, edition, message_id, channel_id FROM letters"
            " WHERE match_id = ?"
        )
        rows = await self._database.read(query, match)
        return {(player, topic): SentDm(*sent) for player, topic, *sent in rows}

    async def set_letter(self, match: int, player: int, topic: str, sent: SentDm) -> None:
        # Through the match, because its channel may have been deleted meanwhile.
        statement = (
            "INSERT OR REPLACE INTO letters SELECT id, ?, ?, ?, ?, ? FROM matches WHERE id = ?"
        )
        await self._database.write(statement, player, topic, *sent, match)

    async def forget_letters(self, match: int, player: int) -> None:
        statement = "DELETE FROM letters WHERE match_id = ? AND player_id = ?"
        await self._database.write(statement, match, player)

    async def settle_letters(self, match: int, revision: int) -> None:
        statement = "UPDATE matches SET letters_owed = 0 WHERE id = ? AND shown_revision <= ?"
        await self._database.write(statement, match, revision)
