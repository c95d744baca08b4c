"""Idiot and Trou du cul: a fast, exact engine, and bots to play it.

The names in `__all__` are public, and are kept in every later release. The rest is private.
"""

from defausse._bots import Bot, new_bot
from defausse._cards import hands as _hands
from defausse._cards.moves import Move
from defausse._cards.notation import NotationError
from defausse._cards.ranks import Rank
from defausse._game.game import Game, View
from defausse._game.new_game import new_game
from defausse._game.records import RecordError, replay
from defausse._rounds.errors import IllegalMoveError, RulesError

COMPILED: bool = not _hands.__file__.endswith((".py", ".pyc"))
"""Whether the compiled engine is in use."""

__all__ = [
    "COMPILED",
    "Bot",
    "Game",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Rank",
    "RecordError",
    "RulesError",
    "View",
    "new_bot",
    "new_game",
    "replay",
]
