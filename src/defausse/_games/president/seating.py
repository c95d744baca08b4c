"""The last round's ranking gives the seats, and the seats give the titles."""

from typing import Final

from defausse._core.library import Rules
from defausse._core.parts.seating import Randbelow, Roster, Seating
from defausse._games.president.engine.rules import PresidentRules
from defausse._games.president.spec import SPEC


class PresidentSeating(Seating):
    def seats(self, roster: Roster, randbelow: Randbelow) -> list[int]:
        """P2: in order of rank. Those who have none are drawn into the middle."""
        ranked, unranked = _by_rank(roster)
        drawn = [unranked.pop(randbelow(len(unranked))) for _ in range(len(unranked))]
        return _in_the_middle(ranked, drawn)

    def award(self, roster: Roster, ranking: list[int]) -> Roster:
        return roster._replace(titled=[person for person in ranking if person in roster.seated])

    def titles(self, roster: Roster) -> dict[int, str]:
        ranked, unranked = _by_rank(roster)
        order = _in_the_middle(ranked, unranked)
        return {person: _title(SPEC.classic, order.index(person), len(order)) for person in ranked}

    def honours(self, players: int) -> list[str | None]:
        return [_title(SPEC.classic, place, players) for place in range(players)]

    def servant(self, rules: Rules, players: int) -> int | None:
        return players - 1 if _title(rules, players - 1, players) == "scum" else None


def _by_rank(roster: Roster) -> tuple[list[int], list[int]]:
    """Splits those who are dealt in: the people who have a rank, best first, and the others."""
    ranked = [person for person in roster.titled if person in roster.dealt_in]
    return ranked, [person for person in roster.dealt_in if person not in ranked]


def _in_the_middle(ranked: list[int], others: list[int]) -> list[int]:
    half = (len(ranked) + 1) // 2
    return ranked[:half] + others + ranked[half:]


def _title(rules: Rules, seat: int, players: int) -> str:
    assert isinstance(rules, PresidentRules)
    return rules.role(seat, players)


SEATING: Final = PresidentSeating()
