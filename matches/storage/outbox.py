"""What Discord has been shown of each match, so that the rest can follow after a restart."""

from collections.abc import Mapping
from typing import NamedTuple

from matches.model.table import Location
from matches.shard import Shard
from matches.storage.database import Database

_BOARD = "shown_revision, shown_cue, board_id, board_headline, told_turn"
_OPENED = "opened"  # The topic of a row that is no DM: the player has fetched their secret.


class PostedBoard(NamedTuple):
    """A live board, as it was last sent."""

    revision: int = 0
    cue: int = 0
    message: int | None = None
    history: str = ""  # The lines that stay of it when a newer board is posted.
    told_turn: int = 0  # The last turn that has such a line, on this board or an earlier one.


class SentDm(NamedTuple):
    """A DM as it was last sent."""

    version: int
    message: int | None  # None: the player takes no DMs.
    channel: int | None = None


class Delivered(NamedTuple):
    """All that has been sent of a match."""

    newest_revision: int  # The one that the board should show.
    boards: Mapping[int, PostedBoard]  # By channel.
    dms_owed: bool
    dms: Mapping[tuple[int, str], SentDm]  # By player and topic.

    @property
    def unreachable(self) -> set[int]:
        """The players who take no DMs. They are not tried again in this match, unless they ask."""
        return {player for (player, _), dm in self.dms.items() if dm.message is None}

    @property
    def without_their_secret(self) -> set[int]:
        """Those of them who have not fetched it with the button either."""
        return {player for player in self.unreachable if (player, _OPENED) not in self.dms}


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
            f"SELECT revision, letters_owed, matches.channel_id, {_BOARD},"
            " player_id, topic, edition, message_id, letters.channel_id"
            " FROM matches LEFT JOIN letters ON match_id = id WHERE id = ?",
            match_id,
        )
        if not rows:
            return None
        (revision, dms_owed, *board), dms = rows[0][:8], (row[8:] for row in rows)
        boards = [board]
        if board[0] < 0:  # No channel: strangers have a board each.
            query = f"SELECT channel_id, {_BOARD} FROM strangers WHERE match_id = ?"
            boards = self._database.look_up(query, match_id)
        posted = {channel: PostedBoard(*board) for channel, *board in boards}
        sent = {(player, topic): SentDm(*dm) for player, topic, *dm in dms if player}
        return Delivered(revision, posted, dms_owed, sent)

    async def set_board(self, match_id: int, board: PostedBoard, *, dms_owed: bool) -> None:
        """Record the board that was just sent."""
        statement = f"UPDATE matches SET ({_BOARD}, letters_owed) = (?, ?, ?, ?, ?, ?) WHERE id = ?"
        await self._database.write_unsynced(statement, *board, dms_owed, match_id)

    async def set_strangers_board(self, match_id: int, at: Location, board: PostedBoard) -> None:
        """Record one stranger's board. `set_board` then records the revision that both have."""
        statement = (
            f"UPDATE strangers SET ({_BOARD}) = (?, ?, ?, ?, ?)"
            " WHERE match_id = ? AND player_id = ?"
        )
        await self._database.write_unsynced(statement, *board, match_id, at.reader)

    async def set_dm(self, match_id: int, player: int, topic: str, dm: SentDm) -> None:
        """Record a DM that was just sent or refused."""
        # Through the match, because its channel may have been deleted meanwhile.
        statement = (
            "INSERT OR REPLACE INTO letters SELECT id, ?, ?, ?, ?, ? FROM matches WHERE id = ?"
        )
        await self._database.write_unsynced(statement, player, topic, *dm, match_id)

    async def set_opened(self, match_id: int, player: int) -> None:
        """Record that a player has seen their secret in private."""
        await self.set_dm(match_id, player, _OPENED, SentDm(0, 0))

    async def forget_dms(self, match_id: int, player: int) -> None:
        """Make all of a player's DMs due again."""
        statement = "DELETE FROM letters WHERE match_id = ? AND player_id = ? AND topic != ?"
        await self._database.write(statement, match_id, player, _OPENED)

    async def set_dms_done(self, match_id: int, revision: int) -> None:
        """Record that no DM is owed up to this revision."""
        statement = "UPDATE matches SET letters_owed = 0 WHERE id = ? AND shown_revision <= ?"
        await self._database.write_unsynced(statement, match_id, revision)
