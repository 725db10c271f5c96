"""The rulebook's topic on ending early and on people who come and go, for either game."""

from game.rules.model import Board
from game.text.phrases import how_it_ends
from game.text.translator import Translator
from game.ui.scenes.help.props import ARROW, RIVAL, THIRD, YOU, drawn, guest, stack, winner
from game.ui.scenes.help.topic import Topic


def evening(board: Board, words: Translator) -> Topic:
    topic, game = Topic(words, "rulebook", "evening", "hourglass"), board.game
    topic.text_size = 15.5
    if board.rules.rounds:
        topic.rule("rounds", count=board.rules.rounds)
    topic.rule(f"last.{how_it_ends(board)}")
    for name in ("count", "leave"):
        topic.rule(f"{name}.{game}")
    topic.rule(f"join.{game}", amount=board.rules.starting_cash)
    topic.rule("when")
    topic.show("clock", drawn("lobby/clock-short", 92, 95), ARROW, winner(YOU))
    topic.show("join", guest(THIRD, "win"), stack(THIRD, 5))
    topic.show("leave", guest(RIVAL), ARROW)
    return topic
