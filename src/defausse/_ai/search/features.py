"""The layout of a network's rows: a block for each feature of a move."""

from typing import Final, final

from mypy_extensions import i64

from defausse._core.cards.hands import fewer


@final
class Feature:
    """A block of rows, one for each combination of up to three small numbers."""

    def __init__(self, start: i64, sizes: list[int]) -> None:
        padded = sizes + [1] * (3 - len(sizes))
        self.start: Final = start
        self.b: Final[i64] = padded[2]
        self.a: Final[i64] = padded[1] * self.b
        self.end: Final[i64] = start + padded[0] * self.a

    def then(self, *sizes: int) -> "Feature":
        return Feature(self.end, list(sizes))


NO_FEATURES: Final = Feature(0, [0])


def band(number: i64, starts: i64) -> i64:
    """Which band `number` is in. `starts` comes from `bands`."""
    return (starts >> (fewer(number, 19) * 3)) & 7


def bands(*starts: int) -> i64:
    """Packs up to eight bands of numbers: the first begins at 0, and the others at `starts`."""
    return sum([len([at for at in starts if at <= n]) << (n * 3) for n in range(20)])
