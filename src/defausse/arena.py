"""Tournaments between bots, as `defausse arena` plays them."""

from defausse._arena.entrants import BotError
from defausse._arena.results import BotResult, Results
from defausse._arena.tournament import tournament

__all__ = ["BotError", "BotResult", "Results", "tournament"]
