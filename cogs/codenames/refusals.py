"""Refusals in words: what is wrong, and what to do instead."""

from collections.abc import Mapping
from enum import Enum

from cogs.codenames.packs import refusals as packs
from cogs.ui.language import N_
from games.codenames.refusals import Reason
from matches.codenames.refusals import Reason as StorageReason
from matches.model.refusals import Reason as TableReason

REFUSALS: Mapping[Enum, str] = {
    **packs.REFUSALS,
    StorageReason.KEY_NOT_YOURS: N_("That key was handed to someone else, or over a day ago."),
    StorageReason.OTHER_FACE: N_("That is the other side's key. Choose one of them."),
    TableReason.NO_SECRET: N_("Only the spymasters may see the key."),
    Reason.NO_SUCH_CARD: N_(
        "There is no card “{text}”. Give its word, or a number from 1 to {last}."
    ),
    Reason.NO_SUCH_NUMBER: N_("“{text}” is not a clue's number. Give 0 to 9, or `unlimited`."),
    Reason.CLUE_WITHOUT_LETTERS: N_("A clue needs at least one letter or digit."),
    Reason.CLUE_TOO_LONG: N_("That clue has {length} characters. The most is {limit}."),
    Reason.CLUE_LISTS_CARDS: N_("A clue cannot be card numbers. Give a word about what they show."),
    Reason.CLUE_NOT_ONE_WORD: N_(
        "With a stranger, a clue is one word of letters. “{word}” is not."
    ),
    Reason.CLUE_IN_DOUBT: N_("“{word}” is not one plain word, as strict clues must be."),
    Reason.CLUE_IS_ON_THE_TABLE: N_(
        "“{word}” is card {card}. It can be a clue once it is covered."
    ),
    Reason.CLUE_LIKE_A_CARD: N_("“{word}” looks like a form or a part of card {card}, “{text}”."),
    Reason.NOBODY_TO_ASK: N_("In Duet there is nobody to ask about “{word}”."),
    Reason.NO_CLUES_IN_SUDDEN_DEATH: N_("The turns are used up, so there are no more clues."),
    Reason.NO_PASS_IN_SUDDEN_DEATH: N_("There is no passing in sudden death."),
    Reason.OTHER_SIDE_GUESSES: N_("It is not your side's guess: {team} is guessing."),
    Reason.ALREADY_MISSED: N_("Your side has already found a bystander at card {card}."),
    Reason.DUET_IS_LARGE: N_("Duet is always played on 5x5. Leave `grid` out."),
    Reason.MISSIONS_ARE_FIXED: N_(
        "Each mission has its own cards and turns. Leave `cards`, `grid`, `pack` and `turns` out."
    ),
    Reason.MISSION_IS_LOCKED: N_(
        "Those who are seated have not unlocked that mission yet. Win one that leads to it."
    ),
    Reason.TURNS_ARE_FOR_DUET: N_(
        "Only Duet counts turns. Choose that `mode`, or leave `turns` out."
    ),
    Reason.MEANT_OTHER_CARDS: N_("You can only mean your own team's uncovered cards."),
    Reason.GAME_OVER: N_("The game is over."),
    Reason.OTHER_TEAMS_TURN: N_("It is not your turn: {team} is playing."),
    Reason.NOT_A_SPYMASTER: N_("Only spymasters give clues. You are an operative and guess."),
    Reason.NOT_AN_OPERATIVE: N_("Spymasters know the key, so only operatives guess or pass."),
    Reason.CLUE_ALREADY_GIVEN: N_("You have given your clue. Now the others guess."),
    Reason.NO_CLUE_YET: N_("There is no clue to guess for yet."),
    Reason.CARD_COVERED: N_("Card {card} is already covered. Choose another."),
    Reason.NOTHING_MARKED: N_("You have marked no card."),
    Reason.MUST_GUESS_ONCE: N_("Your team must guess at least once before it passes."),
    Reason.NOTHING_TO_REVIEW: N_("That clue is no longer waiting for a review."),
    Reason.NOT_THE_REVIEWER: N_("Only the spymaster of {team} reviews this clue."),
    Reason.SPYMASTER_TAKEN: N_("{player} is already the spymaster of {team}."),
    Reason.SPYMASTERS_TAKEN: N_("Both teams have a spymaster. You can be an operative."),
    Reason.HAS_SEEN_KEY: N_(
        "You have seen the key, so you cannot be an operative in this game. You can only be your"
        " team's spymaster, if that seat is free."
    ),
    Reason.TEAM_IS_FIXED: N_("Nobody changes team after the deal. Your team is {team}."),
    Reason.SIDE_NOT_SHARED: N_(
        "In Duet, a computer needs a side to itself, and the people share the other."
    ),
    Reason.ONE_COMPUTER_IS_ENOUGH: N_("A computer is already guessing there. One is enough."),
    Reason.TEAMS_FULL: N_("The teams are full: {limit} players is the most."),
}

_BAD_CLUES = (
    Reason.NO_SUCH_NUMBER,
    Reason.CLUE_WITHOUT_LETTERS,
    Reason.CLUE_TOO_LONG,
    Reason.CLUE_LISTS_CARDS,
    Reason.CLUE_NOT_ONE_WORD,
    Reason.CLUE_IS_ON_THE_TABLE,
    Reason.MEANT_OTHER_CARDS,
)
REMEDIES: Mapping[Enum, tuple[str, str]] = dict.fromkeys(
    _BAD_CLUES, (N_("Give another clue"), "clue")
)
