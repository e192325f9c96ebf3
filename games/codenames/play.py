"""The course of a turn: a clue, perhaps its review, then guesses."""

from dataclasses import replace
from typing import assert_never

from games.codenames import clues
from games.codenames.board import Advice, Board, Contact, Ending, Outcome, Review
from games.codenames.game import Game, Proposal
from games.codenames.mode import mode
from games.codenames.moves import Advise, GiveClue, Guess, Move, Pass, Point, Unmark, Verdict
from games.codenames.refusals import Reason
from games.codenames.seating import Place, Role
from games.refusal import Illegal, Malformed
from games.rules import Seat


def apply(game: Game, seat: Seat[Place], move: Move) -> Game:
    if game.board.outcome:
        raise Illegal(Reason.GAME_OVER)
    match move:
        case GiveClue():
            return _give_clue(game, seat.place, move).with_turn(giver=seat.player)
        case Verdict():
            return _review(game, seat.place, move)
        case Guess(card):
            return _guess(game, seat, card)
        case Point(card, confirm=True) if (seat.player, card) in game.board.marks:
            return _guess(game, seat, card)
        case Point(card):
            return _point(game, seat, card)
        case Unmark():
            check_guesser(game.board, seat.place)
            if (marks := _others_marks(game.board, seat.player)) == game.board.marks:
                raise Illegal(Reason.NOTHING_MARKED)
            return game.with_board(marks=marks)
        case Advise(cards, puzzled):
            check_guesser(game.board, seat.place)
            return game.with_board(advice=Advice(seat.player, cards, puzzled))
        case Pass():
            return _pass(game, seat.place)
    assert_never(move)


def to_act(board: Board) -> tuple[Place, ...]:
    if board.turn.clue or board.sudden_death:
        return mode(board).guessers(board)
    if board.review is Review.PENDING:
        return mode(board).reviewers(board)
    return mode(board).givers(board)


def check_giver(board: Board, place: Place) -> None:
    """Refuse a place that may not give a clue now."""
    if place.role is Role.OPERATIVE:
        raise Illegal(Reason.NOT_A_SPYMASTER)
    if board.sudden_death:
        raise Illegal(Reason.NO_CLUES_IN_SUDDEN_DEATH)
    if place not in mode(board).givers(board):
        raise Illegal(Reason.OTHER_TEAMS_TURN, team=board.turn.team)
    if board.turn.clue:
        raise Illegal(Reason.CLUE_ALREADY_GIVEN)


def check_reviewer(board: Board, place: Place) -> None:
    """Refuse a place that has no clue to allow or reject now."""
    if board.review is not Review.PENDING:
        raise Illegal(Reason.NOTHING_TO_REVIEW)
    if place not in mode(board).reviewers(board):
        raise Illegal(Reason.NOT_THE_REVIEWER, team=board.turn.team.other)


def check_guesser(board: Board, place: Place) -> None:
    """Refuse a place that may not guess now."""
    if place.role is Role.SPYMASTER:
        raise Illegal(Reason.NOT_AN_OPERATIVE)
    if not board.duet and place.team is not board.turn.team:
        raise Illegal(Reason.OTHER_TEAMS_TURN, team=board.turn.team)
    if not (board.turn.clue or board.sudden_death):
        raise Illegal(Reason.NO_CLUE_YET)
    if place not in mode(board).guessers(board):
        raise Illegal(Reason.OTHER_SIDE_GUESSES, team=place.team.other)


def _give_clue(game: Game, place: Place, move: GiveClue) -> Game:
    board = game.board
    check_giver(board, place)
    proposal = Proposal(clues.checked(move.word, move.number, board), tuple(sorted(move.meant)))
    if not set(proposal.meant) <= set(game.targets(place.team)):
        raise Illegal(Reason.MEANT_OTHER_CARDS)
    reviewers = mode(board).reviewers(board)
    if move.ask and reviewers:
        game = replace(game, proposal=proposal, proposals=game.proposals + 1)
        return game.with_board(review=Review.PENDING)
    if reviewers or not move.insist:
        clues.check_beyond_doubt(proposal.clue.word, board)
        if move.ask:
            raise Illegal(Reason.NOBODY_TO_ASK, word=proposal.clue.word)
    return _announce(game.with_turn(team=place.team), proposal)


def _review(game: Game, place: Place, verdict: Verdict) -> Game:
    if game.proposal is None or verdict.question != game.proposals:
        raise Illegal(Reason.NOTHING_TO_REVIEW)
    check_reviewer(game.board, place)
    if verdict.allow:
        return _announce(game, game.proposal)
    return _withdraw(game).with_board(review=Review.REJECTED)


def _withdraw(game: Game) -> Game:
    return replace(game, proposal=None).with_board(review=None)


def _announce(game: Game, proposal: Proposal) -> Game:
    game = replace(_withdraw(game), meant=(*game.meant, proposal.meant))
    return game.with_turn(
        clue=proposal.clue, allowed=mode(game.board).guesses_allowed(proposal.clue)
    )


def _check_card(board: Board, place: Place, card: int) -> None:
    check_guesser(board, place)
    if not 1 <= card <= board.grid.size:
        raise Malformed(Reason.NO_SUCH_CARD, text=str(card), last=board.grid.size)
    if card not in board.uncovered:
        raise Illegal(Reason.CARD_COVERED, card=card)
    if card not in board.open_to(place.team):
        raise Illegal(Reason.ALREADY_MISSED, card=card)


def _others_marks(board: Board, player: int) -> tuple[tuple[int, int], ...]:
    return tuple(mark for mark in board.marks if mark[0] != player)


def _point(game: Game, seat: Seat[Place], card: int) -> Game:
    _check_card(game.board, seat.place, card)
    return game.with_board(marks=(*_others_marks(game.board, seat.player), (seat.player, card)))


def _guess(game: Game, seat: Seat[Place], card: int) -> Game:
    _check_card(game.board, seat.place, card)
    rules, side = mode(game.board), seat.place.team
    contact = Contact(card, rules.identify(game, side, card), seat.player, side)
    game = game.with_turn(contacts=(*game.board.turn.contacts, contact))
    game = game.with_board(marks=(), advice=None, finished=rules.finished(game))
    if outcome := rules.outcome(game.board):
        return finish(game, outcome)
    ending = rules.ending(game.board)
    return end_turn(game, ending) if ending else game


def _pass(game: Game, place: Place) -> Game:
    check_guesser(game.board, place)
    if game.board.sudden_death:
        raise Illegal(Reason.NO_PASS_IN_SUDDEN_DEATH)
    if not game.board.turn.contacts:
        raise Illegal(Reason.MUST_GUESS_ONCE)
    return end_turn(game, Ending.PASS)


def end_turn(game: Game, ending: Ending) -> Game:
    game = _withdraw(game).with_turn(ending=ending)
    following = mode(game.board).next_turn(game.board)
    return game.with_board(turns=(*game.board.turns, following), marks=(), advice=None)


def finish(game: Game, outcome: Outcome) -> Game:
    return _withdraw(game).with_board(outcome=outcome, marks=(), advice=None)


def unseat(game: Game, seat: Seat[Place]) -> Game:
    if seat.place.role is Role.SPYMASTER:
        return _withdraw(game)
    return game.with_board(marks=_others_marks(game.board, seat.player))
