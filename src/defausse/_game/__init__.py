"""The library: games, views, house rules and records, the same for every game."""

from defausse._game.deals import deal_from_dict, shuffled_deal
from defausse._game.game import Game, View, deciding, play_as, start_game, view_to_decide
from defausse._rounds.deal import Deal
from defausse._rounds.errors import IllegalMoveError, RulesError
from defausse._rounds.rules import Rules

__all__ = [
    "Deal",
    "Game",
    "IllegalMoveError",
    "Rules",
    "RulesError",
    "View",
    "deal_from_dict",
    "deciding",
    "play_as",
    "shuffled_deal",
    "start_game",
    "view_to_decide",
]
