"""How long a match waits for people, in seconds."""

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

TIMERS = range(30, 601)

COMPUTER_PACE = 3  # Between a computer's moves, so that people can follow them.
HOST_TO_BEGIN = 2 * MINUTE  # Then any player may begin.
IDLE_LOBBY = HOUR  # Then it closes...
IDLE_SIGN_UP = DAY  # ...unless several people have joined.
EVENING = 8 * HOUR  # Games this close together share a score, and `join` opens the next.
INSTANT_REMATCH = HOUR  # After this the players have gone, so a rematch opens a lobby.
REMINDER = DAY  # An idle game reminds its players once.
IDLE_GAME = 7 * DAY  # Then it closes.
SLOW_MOVE = HOUR  # One move that took this long makes an untimed game a slow one...
SLOW_TURNS = 6  # ...until this many turns have passed without another.
SEARCH = DAY  # For a stranger. A wish to play again lasts as long.
STRANGERS_TURN = DAY  # Then the other may take a computer, or end the game.
LAST_HOURS = 4 * HOUR  # The reminder comes this long before.


def until_abandoned(*, slow: bool, longer: bool = False) -> int:
    """Return how long a game must be idle before one person may stop it.

    It takes `longer` for an onlooker, or if the game is paused.
    """
    if slow:
        return DAY
    return HOUR if longer else 10 * MINUTE


def to_answer_a_summons(*, slow: bool) -> int:
    """Return how long a summoned player has to answer before they are replaced."""
    return DAY if slow else 5 * MINUTE
