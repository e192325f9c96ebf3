"""Duets on pictures for a partner outside this process, who sees only what a player would.

Each line of the input is a game's number and a move: `4 look`, `4 clue ocean 2`, `4 pass` or
`4 guess 7 12`, which stops at the first miss. The number also chooses the deal.
"""

import argparse
import sys
from pathlib import Path
from random import Random

from pydantic import TypeAdapter

from benchmarks.codenames.table import after, computer_move, deal
from games.codenames import play
from games.codenames.board import Team, Turn
from games.codenames.computer import clue_fit
from games.codenames.game import Game, key_card
from games.codenames.moves import GiveClue, Guess, Pass
from games.refusal import Refusal
from games.rules import Level
from render.codenames.board import contact_sheet

COMPUTER, PARTNER = Team  # In sudden death, the first side guesses first.
_STORED = TypeAdapter(Game)


def _computers_turn(game: Game) -> bool:
    return not game.board.outcome and play.to_act(game.board)[0].team is COMPUTER


def _moved(game: Game, words: list[str]) -> Game:
    match words:
        case ["clue", word, number] if clue_fit.knows(word, "en"):
            return after(game, GiveClue(word, int(number)))
        case ["clue", word, _]:
            print(f"The computer does not know {word}. Give another clue.")
        case ["guess", *cards]:
            turn = len(game.board.turns)
            for card in cards:
                if len(game.board.turns) == turn and not game.board.outcome:
                    game = after(game, Guess(int(card)))
        case ["pass"]:
            return after(game, Pass())
    return game


def _told(turn: Turn) -> str:
    clue = f"{turn.clue.word.upper()} {turn.clue.number}" if turn.clue else "no clue"
    guesses = ", ".join(f"{contact.card} {contact.identity}" for contact in turn.contacts)
    return f"{'you' if turn.team is PARTNER else 'computer'}: {clue} ({guesses})"


def _shown(game: Game) -> str:
    board, own = game.board, key_card(game, PARTNER)
    history = "; ".join(_told(turn) for turn in board.turns if turn.clue or turn.contacts)
    if board.outcome:
        return f"{history}\nOver: {board.outcome.cause}"
    assassins = [card for card in board.uncovered if own.key[card - 1] == "assassin"]
    task = "Guess" if board.turn.clue or board.sudden_death else "Give a clue"
    return (
        f"{history}\nYour key: agents {own.targets}, assassins {assassins}."
        f" Open to the computer: {board.open_to(COMPUTER)}. Open to you: {board.open_to(PARTNER)}."
        f"\n{board.turns_left} turns left. {task}."
    )


def _play(folder: Path, number: int, words: list[str]) -> None:
    file = folder / f".{number}.json"
    if file.exists():
        game = _STORED.validate_json(file.read_bytes())
    else:
        game = deal({"mode": "duet", "cards": "pictures"}, Random(number))
        (folder / f"{number}.png").write_bytes(contact_sheet(game.board.cards))
    try:
        game = _moved(game, words)
    except Refusal as refusal:
        print(f"Refused: {refusal}")
    while _computers_turn(game):
        game = after(game, computer_move(game, dict.fromkeys(Team, Level.NORMAL), Random(number)))
    file.write_bytes(_STORED.dump_json(game))
    print(f"Game {number}: {_shown(game)}\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="for the games, and an image of each one's cards")
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for number, *words in filter(None, map(str.split, sys.stdin)):
        _play(folder, int(number), words)


if __name__ == "__main__":
    main()
