"""Trou du cul, as the layers above see it."""

from collections.abc import Mapping
from typing import final

from mypy_extensions import i64

from defausse._cards.moves import Move
from defausse._president.options import OPTIONS, PRESETS
from defausse._president.refusals import refusal
from defausse._president.round import Player, PresidentRound
from defausse._president.rules import FEWEST_PLAYERS, PresidentRules
from defausse._president.sight import PresidentSight
from defausse._president.table import Table
from defausse._rounds.deal import Deal
from defausse._rounds.kind import GameKind, Refusal
from defausse._rounds.options import Value
from defausse._rounds.round import Round
from defausse._rounds.rules import Rules


@final
class President(GameKind):
    def __init__(self) -> None:
        super().__init__("president", FEWEST_PLAYERS, OPTIONS, PRESETS)

    def rules(self, options: Mapping[str, Value], preset: str, name: str) -> PresidentRules:
        return PresidentRules(options, preset, name)

    def start(self, rules: Rules, players: i64, shuffles: Deal) -> PresidentRound:
        assert isinstance(rules, PresidentRules)
        round = PresidentRound(rules, Table(), [Player() for _ in range(players)], shuffles)
        round.begin()
        return round

    def sight(self, round: Round, seat: i64) -> PresidentSight:
        assert isinstance(round, PresidentRound)
        return PresidentSight(round, seat)

    def refusal(self, round: Round, move: Move) -> Refusal:
        assert isinstance(round, PresidentRound)
        return refusal(round, move)
