"""Refusals in words: what is wrong, and what to do instead."""

from collections.abc import Callable, Mapping
from enum import Enum
from typing import NamedTuple

from cogs.ui.language import N_, Language
from cogs.ui.markup import mention, plain, relative
from games.refusal import Refusal
from games.rules import Reason as SeatingReason
from matches.model.refusals import Reason

REFUSALS: Mapping[Enum, str] = {
    Reason.NO_GAME: N_("There is no game here."),
    Reason.OTHER_GAME: N_("This channel is playing another game. Use the `/{game}` commands."),
    Reason.CHANNEL_BUSY: N_(
        "There is a game here already. Finish it, or end it with `/{game} stop`."
    ),
    Reason.GAME_ENDED: N_("Too late: that game is over."),
    Reason.GAME_PRUNED: N_("That game is no longer stored."),
    Reason.GAME_LOST: N_("Sorry, that game was lost when I was restored from a backup."),
    Reason.TOO_LATE: N_("Too late: the game has moved on."),
    Reason.NOT_BEGUN: N_("The game has not begun yet. The host starts it."),
    Reason.ALREADY_BEGUN: N_("The game has already begun."),
    Reason.NOT_SEATED: N_("You are not playing in this game."),
    Reason.SEAT_IS_KEPT: N_("A computer is playing in your place. You can have your seat back."),
    Reason.NOT_IN_THE_NEXT_GAME: N_("You have no seat in the next game."),
    Reason.NOT_IN_THAT_GAME: N_(
        "Only its players can start a rematch, but you can join the next game."
    ),
    Reason.ALREADY_SEATED: N_("You already have a seat: {place}."),
    Reason.HOST_BEGINS: N_("{player} is the host and begins. If they don't, you can {time}."),
    Reason.HOST_ONLY: N_("Only the host, {player}, or a moderator can do that."),
    Reason.PLAYERS_MISSING: N_("More players must join first. Still missing: {places}."),
    Reason.SEATS_VACANT: N_("The game is waiting for someone to take a seat: {places}."),
    Reason.PAUSED: N_("The game is paused."),
    Reason.ALREADY_PAUSED: N_("The game is already paused."),
    Reason.NOT_PAUSED: N_("The game is not paused."),
    Reason.ALREADY_VOTED: N_("You have already asked to stop. A second player must agree."),
    Reason.NO_SUCH_OPTION: N_("That option is not on offer. Choose one from the list."),
    Reason.NO_SUCH_TIMER: N_("The timer takes {shortest} to {longest} seconds, or 0 for none."),
    Reason.PLAYER_NOT_SEATED: N_("{player} is not playing in this game."),
    Reason.SAME_PLAYER: N_("A player cannot replace themselves. Choose someone else."),
    Reason.TWO_SUCCESSORS: N_("Choose a person or a computer to take over, not both."),
    Reason.SUCCESSOR_IS_A_BOT: N_(
        "A bot account cannot take a seat. Choose a person, or one of my computer players."
    ),
    Reason.SUCCESSOR_IS_SEATED: N_("{player} has a seat. Only the host or a moderator moves them."),
    Reason.SUCCESSOR_UNFIT: N_("{player} cannot take that seat. They would be told:\n> {cause}"),
    Reason.ALREADY_SUMMONED: N_("{player} has been asked already and still has time to answer."),
    Reason.NOT_SUMMONED: N_("Nobody has asked to replace you."),
    Reason.NO_SEAT_VACANT: N_(
        "No such seat is waiting to be filled. `/{command} replace` can hand a player's seat to"
        " a computer."
    ),
    Reason.NO_PERSON_LEFT: N_("Computers do not play on their own. Stop the game instead."),
    Reason.NO_COMPUTER: N_("This game has no computer player."),
    SeatingReason.NO_FREE_SEAT: N_("That seat is taken, or all of them are."),
    Reason.TOO_FAST: N_(
        "Slow down, please: that was too many commands at once, so I skipped this one. Try again"
        " in a few seconds."
    ),
    Reason.RESTARTING: N_("I am restarting, so nothing changed. Please try again in a moment."),
    Reason.UNREADABLE: N_(
        "Sorry, the stored game cannot be read. `/{command} start` opens a new one in its place."
    ),
    Reason.NO_SECRET: N_("Your seat has no secret cards."),
    Reason.MANAGERS_ONLY: N_("You need the Manage Server permission for that."),
    Reason.SERVERS_ONLY: N_("Settings and packs belong to a server. Use this command in one."),
    Reason.OWN_STATS_ONLY: N_("Outside servers, you can only see your own statistics."),
    Reason.PRIVATE_ANSWERS_ONLY: N_(
        "Here my answers are shown only to you, so nobody else could see or join. A moderator can"
        " allow **Use External Apps**, or add me to the server."
    ),
    Reason.SUCCESSOR_IS_ELSEWHERE: N_(
        "{player} cannot see this game. Choose someone who is here, or a computer."
    ),
    Reason.NO_THREAD: N_(
        "You or I may not create public threads here. Use `/{command} start` in another channel or"
        " thread."
    ),
    Reason.CLOSED_DMS: N_(
        "That game is played in your DMs, and I can't send you one. Allow DMs from a server that we"
        " share, or add me to your account in `/keycard help`. Then try again."
    ),
    Reason.NO_STRANGERS: N_("Whoever runs this bot has switched games with strangers off."),
    Reason.MAY_NOT_SEARCH: N_(
        "Several players have blocked you lately. You can play with strangers again {time}."
    ),
    Reason.ALREADY_SEARCHING: N_("You are looking for a partner with `/{game} find` already."),
    Reason.NOT_SEARCHING: N_("You are not looking for a partner any more."),
    Reason.NOT_WITH_STRANGERS: N_("That is not possible in a game with a stranger."),
    Reason.STRANGER_HAS_TIME: N_("The other player is not overdue. Each turn may take a day."),
    Reason.STRANGER_UNAVAILABLE: N_("The other player is not available for another game."),
    Reason.ALREADY_WITH_A_STRANGER: N_(
        "You have a game with a stranger already. Finish or leave it before the next."
    ),
    Reason.ALREADY_ASKED_AGAIN: N_("You have asked already. It is up to the other player."),
    Reason.PUZZLE_EXPIRED: N_("That puzzle is over. `/{command} daily` opens today's."),
    Reason.ALREADY_SHARED: N_("You have shared this result here already."),
    Reason.STORAGE_BUSY: N_("I was too busy to save that, so nothing changed. Please try again."),
    Reason.STORAGE_FAILED: N_(
        "I could not save that, so nothing changed. Ask whoever runs this bot to check its disk."
    ),
}


class Wording(NamedTuple):
    """What a game adds to the words for refusals."""

    command: str
    refusals: Mapping[Enum, str]
    name: Callable[[object, Language], str]  # Of a place or another of the game's things.


NO_GAME = Wording("", {}, lambda thing, _: str(thing))


def _detail(name: str, value: object, game: Wording, _: Language) -> str:
    match name, value:
        case "player", int():
            return mention(value)
        case "time", int() | float():
            return relative(value)
        case "text" | "word", str():
            return plain(value)
        case "report", str():  # Markdown of our own.
            return value
        case "cause", Refusal():
            return explain(value, game, _)
    items = value if isinstance(value, tuple) else (value,)
    return _.listing([game.name(item, _) for item in items])


def explain(refusal: Refusal, game: Wording, _: Language) -> str:
    """Put a refusal into words."""
    message = game.refusals.get(refusal.reason) or REFUSALS[refusal.reason]
    details = {name: _detail(name, value, game, _) for name, value in refusal.details.items()}
    return _(message, command=game.command, **details)
