"""The events that one seat has seen, kept so that a view need not go through the round again."""

from typing import Final, final

from mypy_extensions import i64

from defausse._core.rounds.events import Event


@final
class SeatLog:
    """The first `length` events of a list. It never changes, though later logs share the list."""

    def __init__(self, events: list[Event], length: i64) -> None:
        self._events: Final = events
        self.length: Final = length

    def at(self, index: i64) -> Event:
        return self._events[index]

    def since(self, start: int) -> list[Event]:
        """The events from `start` on. A negative `start` counts from the end."""
        length = int(self.length)
        return self._events[max(start + length, 0) if start < 0 else start : length]

    def caught_up(self, history: list[Event], seat: i64) -> "SeatLog":
        """This log with the rest of `history` added, as `seat` saw it."""
        end: i64 = len(history)
        if end == self.length:
            return self
        news = [history[index].as_seen_by(seat) for index in range(self.length, end)]
        events = self._events
        if len(events) == self.length:
            events.extend(news)
            if len(events) == end:  # unless another thread did the same
                return SeatLog(events, end)
        # A copy of the game has gone its own way first.
        return SeatLog(events[: self.length] + news, end)
