"""What Discord has been shown of each match, so that the rest can follow after a restart."""

from collections.abc import Mapping
from typing import NamedTuple

from matches.shard import Shard
from matches.storage.database import Database


class PostedBoard(NamedTuple):
    """The live board of a match, as it was last sent."""

    revision: int = 0
    cue: int = 0
    message: int | None = None
    headline: str = ""  # What stays of it when a newer board is posted.
    dms_owed: bool = False


class SentDm(NamedTuple):
    """A DM as it was last sent."""

    version: int
    message: int | None  # None: the player takes no DMs.
    channel: int | None = None


class Delivered(NamedTuple):
    """All that has been sent of a match."""

    newest_revision: int  # The one that the board should show.
    board: PostedBoard
    dms: Mapping[tuple[int, str], SentDm]  # By player and topic.

    @property
    def unreachable(self) -> set[int]:
        """The players who take no DMs. They are not tried again in this match, unless they ask."""
        return {player for (player, _), dm in self.dms.items() if dm.message is None}


class Outbox:
    """Records boards and DMs once Discord has taken them. The table `letters` holds the DMs.

    If a power cut undoes such a record, that message is merely sent again.
    """

    def __init__(self, database: Database) -> None:
        self._database = database

    async def behind(self, shard: Shard) -> list[int]:
        """List the ids of the shard's matches that are owed a board or a DM."""
        query = (
            "SELECT id FROM matches WHERE (shown_revision < revision OR letters_owed)"
            f" AND {shard.serving()}"
        )
        return [match_id for (match_id,) in await self._database.read(query)]

    async def read(self, match_id: int) -> Delivered | None:
        """Return what has been sent of a match, or None if the match has been deleted."""
        rows = self._database.look_up(
            "SELECT revision, shown_revision, shown_cue, board_id, board_headline, letters_owed,"
            " player_id, topic, edition, message_id, letters.channel_id"
            " FROM matches LEFT JOIN letters ON match_id = id WHERE id = ?",
            match_id,
        )
        if not rows:
            return None
        revision, *board = rows[0][:6]
        dms = (row[6:] for row in rows)
        sent = {(player, topic): SentDm(*dm) for player, topic, *dm in dms if player}
        return Delivered(revision, PostedBoard(*board), sent)

    async def set_board(self, match_id: int, board: PostedBoard) -> None:
        """Record the board that was just sent."""
        await self._database.write_unsynced(
            "UPDATE matches SET shown_revision = ?, shown_cue = ?, board_id = ?,"
            " board_headline = ?, letters_owed = ? WHERE id = ?",
            *board,
            match_id,
        )

    async def set_dm(self, match_id: int, player: int, topic: str, dm: SentDm) -> None:
        """Record a DM that was just sent or refused."""
        # Through the match, because its channel may have been deleted meanwhile.
        statement = (
            "INSERT OR REPLACE INTO letters SELECT id, ?, ?, ?, ?, ? FROM matches WHERE id = ?"
        )
        await self._database.write_unsynced(statement, player, topic, *dm, match_id)

    async def forget_dms(self, match_id: int, player: int) -> None:
        """Make all of a player's DMs due again."""
        statement = "DELETE FROM letters WHERE match_id = ? AND player_id = ?"
        await self._database.write(statement, match_id, player)

    async def set_dms_done(self, match_id: int, revision: int) -> None:
        """Record that no DM is owed up to this revision."""
        statement = "UPDATE matches SET letters_owed = 0 WHERE id = ? AND shown_revision <= ?"
        await self._database.write_unsynced(statement, match_id, revision)
