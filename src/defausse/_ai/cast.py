"""The twelve creatures that people play against. Each is a setting of the one bot."""

from dataclasses import dataclass
from typing import Final

from defausse._ai import habits


@dataclass(frozen=True)
class Creature:
    key: str
    level: str
    """The level that it is nearest to, and whose name a player is shown beside its own."""
    habit: habits.Habit | None = None
    keenness: int = 100
    """In how many decisions out of a hundred it follows its habit."""
    temperature: int = 40
    """How freely it picks among the moves, unless it searches."""
    effort: float = 0
    """How much it searches, as a share of its level's budget."""

    @property
    def name(self) -> str:
        """The name that players see, which is the same in French and in English."""
        return self.key.capitalize()


# Weakest first.
CAST: Final = {
    creature.key: creature
    for creature in (
        Creature("pompon", "beginner", habits.one_card_at_a_time, temperature=600),
        Creature("gribouille", "beginner", habits.any_old_set, keenness=80),
        Creature("mimosa", "beginner", habits.shies_from_high_cards, keenness=40, temperature=60),
        Creature("fanfan", "beginner", habits.shows_off, keenness=35),
        Creature("zigoto", "regular", habits.biggest_set, keenness=60, temperature=60),
        Creature("bouboule", "regular", habits.hoards, keenness=70),
        Creature("filou", "regular", habits.cheapest_that_will_do, keenness=80),
        Creature("praline", "regular", habits.never_splits_a_set, temperature=12),
        Creature("tonnerre", "advanced", habits.hounds_the_leader, keenness=80, effort=0.6),
        Creature("plume", "advanced", habits.opens_low, effort=1),
        Creature("orion", "expert", habits.opens_wide, effort=0.05),
        Creature("sphinx", "expert", effort=1),
    )
}

# The creature whose name a bare level takes first at a table.
_NAMESAKES: Final = {
    "random": "gribouille",
    "lowest": "mimosa",
    "beginner": "fanfan",
    "regular": "praline",
    "advanced": "plume",
    "expert": "sphinx",
}


def names_for(bot: str) -> list[str]:
    """The names that suit a bot, best first: for a level, its namesake and then weaker ones."""
    if bot in CAST:
        return [CAST[bot].name]
    names, last = [each.name for each in CAST.values()], list(CAST).index(_NAMESAKES[bot])
    return names[last::-1] + names[last + 1 :]
