"""The guided first round of each game: classic rules, a fixed deal, and `lowest` bots."""

from dataclasses import dataclass
from types import MappingProxyType

from defausse._cards.dice import Dice
from defausse._game import Deal
from defausse._game.catalogue import GAMES
from defausse._game.deals import seeded_deal


@dataclass(frozen=True)
class Lesson:
    players: int
    seat: int  # the learner's
    seed: int


LESSONS = MappingProxyType(
    {"idiot": Lesson(players=2, seat=0, seed=1), "president": Lesson(players=4, seat=0, seed=1)}
)


def lesson_deal(game: str) -> Deal:
    lesson = LESSONS[game]
    return seeded_deal(GAMES[game].classic, lesson.players, Dice(lesson.seed))
