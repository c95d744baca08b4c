"""Bots. Each chooses from a view alone, so none can see a hidden card."""

from defausse._bots.levels import NAMES, Bot, make_bot, new_bot

__all__ = ["NAMES", "Bot", "make_bot", "new_bot"]
