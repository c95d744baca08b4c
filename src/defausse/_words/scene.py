"""What the person at the terminal knows, and its words."""

import contextlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from rich.text import Text

from defausse._ai.coach.reasons import Reason
from defausse._core.cards.moves import NO_TARGET
from defausse._core.cards.notation import read_move
from defausse._core.library import View
from defausse._words.translator import Translator


@dataclass(frozen=True)
class Scene:
    say: Translator
    view: View
    names: list[str]  # by seat
    polite: bool = False
    hat: int | None = None  # the seat that wears it
    titles: dict[int, str] = field(default_factory=dict)  # by seat

    @cached_property
    def seen(self) -> dict[str, Any]:
        return self.view.to_dict()

    def politely(self, key: str) -> str:
        if self.polite:
            with contextlib.suppress(KeyError):  # most words need no polite form
                return self.say(f"{key}.polite")
        return self.say(key)

    def holding(self, seat: int, count: int) -> Text:
        is_out = seat in self.seen["ranking"]
        return Text(self.say("terminal-out") if is_out else self.say("seat-cards", count=count))

    def drawn(self, ranks: Sequence[str], style: str = "bold") -> Text:
        return Text(" ").join(Text(f"[{self.say.rank(rank)}]", style) for rank in ranks)

    def in_words(self, ranks: Sequence[str]) -> str:
        """Names cards in words, such as "two 7s and a queen"."""
        say = self.say
        *sets, last = [
            say("card-set", count=count, one=say(f"card-{rank}"), many=say(f"card-{rank}.many"))
            for rank, count in Counter(ranks).items()
        ]
        return say("terminal-list", first=", ".join(sets), last=last) if sets else last

    def told(self, event: dict[str, Any]) -> str | None:
        """Unseen cards are told only if they change hands: the rest would bury the moves."""
        key, cards = "event-" + event["type"].replace("_", "-"), event["cards"]
        seat, to, own = event["seat"], event.get("to"), self.view.seat
        if not self.say.has(key) or (cards is None and to is None):
            return None
        if seat is None:
            who = "nobody"
        else:
            who = "you" if seat == own else "to-you" if to is not None and to == own else "other"
        return self.say(
            key,
            who=who,
            name="" if seat is None else self.names[seat],
            to="" if to is None else self.names[to],
            count=event["count"],
            cards=self.in_words(cards) if cards else self.say("card-count", count=event["count"]),
        )

    def explained(self, reason: Reason) -> str:
        other = self._doing(reason.other) if reason.other else ""
        key = f"reason-{reason.code}"
        return self.say(key, count=reason.count, other=other, rival=reason.other_count)

    def _doing(self, notation: str) -> str:
        """A move inside a sentence, such as "playing two 7s"."""
        move = read_move(notation)
        ranks = [str(rank) for rank in move.ranks]
        return self.say(
            "doing.pickup-with" if ranks and move.verb == "pickup" else f"doing.{move.verb}",
            cards=self.in_words(ranks) if ranks else "",
            name="" if move.target == NO_TARGET else self.names[move.target],
        )

    def announced(self, honour: str, seat: int) -> str:
        who = "you" if seat == self.view.seat else "other"
        return self.say(f"{honour}.{who}", name=self.names[seat])
