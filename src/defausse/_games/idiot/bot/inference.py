"""What the others' moves suggest about the cards that they drew at Idiot.

A hand holds at most three cards that nobody else has seen, so all the cases can be followed.
"""

from typing import Final, final

from mypy_extensions import i64

from defausse._ai.search.inference import Inference, Reading, first_impression
from defausse._core.cards.hands import (
    Cards,
    Ranks,
    holds,
    lowest_rank,
    one_of_each,
    only,
    set_of,
    size,
)
from defausse._core.cards.ranks import JOKER
from defausse._core.cards.rng import Rng
from defausse._core.rounds.events import Event
from defausse._games.idiot.bot.baseline import cheapest_play
from defausse._games.idiot.engine.memory import FORCE_A_PICKUP, Memory
from defausse._games.idiot.engine.seat_view import IdiotHiddenCards, IdiotSeatView

_TRADES_A_HAND: Final = 8
_MOST_EVENTS_READ: Final = 30
_WORK_AN_EVENT: Final = 1500
_SETTING_UP: Final = ("deal", "show")

Cases = dict[Cards, Reading]


@final
class IdiotInference(Inference):
    def __init__(self, seat_view: IdiotSeatView, budget: i64, rng: Rng) -> None:
        rivals = seat_view.seats - 1
        events = min(_MOST_EVENTS_READ, int(budget // (8 * _WORK_AN_EVENT * rivals)))
        self.cases: Final = [
            {} if seat == seat_view.seat else _follow(seat_view, seat, events)
            for seat in range(seat_view.seats)
        ]
        super().__init__(seat_view, IdiotHiddenCards(seat_view, rng), _TRADES_A_HAND * rivals)
        self.work += _WORK_AN_EVENT * events * rivals

    def read(self, seat: i64) -> Reading:
        return self.cases[seat][self.hidden.hands[seat].cards]


def _follow(seat_view: IdiotSeatView, seat: i64, events: int) -> Cases:
    """How well each choice of unseen cards explains the latest events of `seat`."""
    history, memory = seat_view.history, Memory(seat_view.rules, seat_view.seats)
    its_own = [index for index, event in enumerate(history) if event.seat == seat]
    start = its_own[-events] if 0 < events <= len(its_own) else 0 if events else len(history)
    while start < len(history) and history[start].kind in _SETTING_UP:
        start += 1
    for index in range(start):
        memory.watch(history, index)
    hand = memory.hands[seat]
    ranks = JOKER + i64(seat_view.rules.jokers > 0)
    cases = _draw({0: first_impression()}, hand.unseen, ranks)
    called: Ranks = 0
    for index in range(start, len(history)):
        event, revealed = history[index], hand.revealed
        if event.seat == seat and history[index - 1].kind not in FORCE_A_PICKUP:
            _weigh(cases, event, hand.known, called or seat_view.rules.fitting(memory.facing))
        if event.kind == "call" or event.kind == "play":
            called = only(lowest_rank(event.cards)) if event.kind == "call" else 0
        memory.watch(history, index)
        if hand.revealed != revealed:
            cases = _reveal(cases, hand.revealed - revealed)
        elif event.kind == "draw" and event.seat == seat:
            cases = _draw(cases, event.count, ranks)
    return {cards: _scaled(reading, 1 / _orders(cards)) for cards, reading in cases.items()}


def _weigh(cases: Cases, event: Event, known: Cards, fitting: Ranks) -> None:
    """Weighs each hand by a move. Most players lay their cheapest cards, and seldom pick up."""
    plays = event.kind == "play"
    if not plays and event.kind != "pickup" and event.kind != "pass":
        return
    for cards, reading in cases.items():
        playable = (known + cards) & fitting
        if not playable:
            continue
        reading.aimless /= float(size(playable) + 1)
        cheapest = cheapest_play(playable).cards
        if not plays:
            reading.plain *= 0.002
            reading.skilled *= 0.08
        elif cheapest == event.cards:
            reading.skilled *= 0.7
        else:
            reading.plain *= 0.004
            reading.skilled *= 0.15


def _draw(cases: Cases, number: i64, ranks: i64) -> Cases:
    """Any rank may come: how many of each are left is the concern of whoever deals them."""
    for _card in range(number):
        after: Cases = {}
        for cards, reading in cases.items():
            for rank in range(ranks):
                grown = cards + set_of(rank, 1)
                total = after.get(grown)
                if total is None:
                    after[grown] = _scaled(reading, 1.0)
                else:
                    total.plain += reading.plain
                    total.skilled += reading.skilled
                    total.aimless += reading.aimless
        cases = after
    return cases


def _reveal(cases: Cases, shown: Cards) -> Cases:
    return {cards - shown: reading for cards, reading in cases.items() if holds(cards, shown)}


def _scaled(reading: Reading, factor: float) -> Reading:
    return Reading(reading.plain * factor, reading.skilled * factor, reading.aimless * factor)


def _orders(cards: Cards) -> float:
    """The number of orders in which up to three cards can be drawn."""
    number, ranks = size(cards), size(one_of_each(cards))
    return 1.0 if ranks < 2 else 6.0 if ranks == 3 else float(number)
