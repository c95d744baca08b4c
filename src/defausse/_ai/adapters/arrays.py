"""An encoding, as NumPy arrays."""

import functools
import math
from typing import Any, Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

from defausse._ai.batch.round_stream import RoundStream
from defausse._ai.batch.rows import STAY, RowWriter
from defausse._ai.encoding.encoding import Encoding, encoding_for, reward
from defausse._ai.encoding.watcher import Watcher
from defausse._core.library import View
from defausse._core.library.game import seat_view_of

Observation: TypeAlias = NDArray[np.float32]
Mask: TypeAlias = NDArray[np.int8]

BYTE: Final = np.dtype(np.uint8)
_FLAG: Final = np.dtype(np.int8)
_FLOAT: Final = np.dtype(np.float32)


def seen_by(encoding: Encoding, watcher: Watcher, seat: int) -> dict[str, Any]:
    """The observation and the mask of one seat of one round."""
    values, mask = encoding.show(watcher, seat)
    observation = np.frombuffer(values, BYTE).astype(_FLOAT)
    observation /= greatest_of(encoding)
    return {"observation": observation, "action_mask": np.frombuffer(mask, _FLAG)}


class Rows:
    """Arrays with a row for each round. The compiled code writes bytes, which NumPy then scales."""

    def __init__(self, streams: list[RoundStream], deals_at_once: bool) -> None:
        encoding, size = streams[0].encoding, len(streams)
        self.writer = writer = RowWriter(encoding, streams, deals_at_once)
        self.shape = size, len(encoding.layout)
        # NumPy divides long rows faster, so it is given several as one.
        self._greatest = np.tile(greatest_of(encoding), math.gcd(size, 16))
        self._values = b""
        self.masks: Mask = np.frombuffer(writer.masks, _FLAG).reshape(size, -1)
        self.seats = np.frombuffer(writer.seats, BYTE)
        # Each seat's place in a round that the last step ended, and otherwise 0.
        self.places = np.frombuffer(writer.places, BYTE).reshape(size, -1)
        places = range(1, encoding.players + 1)
        self.reward_of_place = np.array([0, *(reward(place, len(places)) for place in places)])

    def __reduce__(self) -> tuple[object, ...]:
        return Rows, (self.writer.streams, self.writer.deals_at_once)

    def checked(self, actions: Any) -> list[int]:
        """One action's number for each round."""
        size = len(self.seats)
        shape = f"actions must have the shape ({size},)"
        try:
            array = np.asarray(actions)
        except ValueError:
            raise ValueError(f"{shape}, and these have none") from None
        if array.dtype.kind not in "iu":
            raise TypeError(f"actions must be whole numbers, not {array.dtype.name}")
        if array.shape != (size,):
            raise ValueError(f"{shape}, one a round, not {array.shape}")
        numbers: list[int] = array.tolist()
        for index in self.writer.unknown(numbers):
            last = self.masks.shape[1] - 1
            raise ValueError(
                f"round {index}: there is no action {numbers[index]}: they run from 0 to {last}"
            )
        return numbers

    def step(self, actions: list[int] | None = None) -> None:
        """Plays any actions. Every row is written whole, whatever a caller has done to it."""
        self.masks.fill(0)
        self.places.fill(0)
        self._values = self.writer.step(actions or [STAY] * len(self.seats))

    def observations(self, out: Observation | None = None) -> Observation:
        out = np.empty(self.shape, _FLOAT) if out is None else out
        long_rows = out.reshape(-1, len(self._greatest))
        long_rows[:] = np.frombuffer(self._values, BYTE).reshape(long_rows.shape)
        long_rows /= self._greatest
        return out


@functools.lru_cache(maxsize=32)
def greatest_of(encoding: Encoding) -> Observation:
    """What each byte of an observation is divided by."""
    return np.array([most for _, most in encoding.layout], np.float32)


def encoding_of(view: View) -> Encoding:
    if not isinstance(view, View) or view.seat is None:
        raise ValueError("this needs the view of a seat, from game.view(seat)")
    seat_view = seat_view_of(view)
    return encoding_for(seat_view.rules_in_force(), seat_view.seats)


def why_masked(stream: RoundStream, action: int) -> str:
    try:
        stream.encoding.play(stream.game(), action)
    except ValueError as error:
        return str(error)
    raise AssertionError(f"action {action} was legal")
