"""An observation, written field by field. The same calls also give its layout.

Each value is a byte. They are gathered in a word and stored eight at a time, which is much quicker.
"""

from typing import Final, final

from librt.strings import BytesWriter, write_u64_le
from mypy_extensions import i64, mypyc_attr, u64

from defausse._core.cards.hands import Cards, fewer
from defausse._core.cards.ranks import NAMES

RANK_COUNT: Final = 14
assert len(NAMES) == RANK_COUNT
_WHOLE_WORD: Final = 0xFFFFFFFFFFFFFFFF


@final
@mypyc_attr(acyclic=True)
class FeatureWriter:
    """Writes an observation's values as bytes.

    With a `layout`, it also notes each value's field and greatest value, which is `copies` for
    cards.
    """

    def __init__(self, layout: list[tuple[str, int]] | None = None, copies: i64 = 0) -> None:
        self._written: Final = BytesWriter()
        # The values that are not stored yet, and how many bits they take.
        self._word: u64 = 0
        self._bits: u64 = 0
        self._layout: Final = layout
        self._copies: Final = copies

    def take(self) -> bytes:
        """All that has been written since the last call."""
        self._flush()
        written = self._written.getvalue()
        self._written.truncate(0)
        return written

    def repeat(self, fields: bytes) -> None:
        """Writes again what `take` has given."""
        self._flush()
        self._written.write(fields)

    def number(self, name: str, value: i64, most: i64) -> None:
        self._note(name, 1, most)
        self._put(fewer(value, most), 1)

    def flag(self, name: str, value: bool) -> None:
        self.number(name, i64(value), 1)

    def flags(self, name: str, bits: i64, length: i64) -> None:
        """One for each bit, from the lowest."""
        self._note(name, length, 1)
        while length > 8:
            self._put(_a_byte_for_each_bit(bits & 0xFF), 8)
            bits >>= 8
            length -= 8
        self._put(_a_byte_for_each_bit(bits & (1 << length) - 1), length)

    def one_of(self, name: str, index: i64, length: i64) -> None:
        """All zeros for an index that is out of range."""
        self._note(name, length, 1)
        while length > 8:
            self._put(_only_byte(index, 8), 8)
            index -= 8
            length -= 8
        self._put(_only_byte(index, length), length)

    def rank(self, name: str, rank: i64) -> None:
        self.one_of(name, rank, RANK_COUNT)

    def cards(self, name: str, cards: Cards) -> None:
        """How many there are of each rank."""
        self._note(name, RANK_COUNT, self._copies)
        self._put(_a_byte_for_each_rank(cards & 0xFFFFFFFF), 8)
        self._put(_a_byte_for_each_rank(cards >> 32), RANK_COUNT - 8)

    def _put(self, values: i64, length: i64) -> None:
        """Writes up to eight bytes, from the lowest. Those beyond `length` must be 0."""
        used = self._bits
        word, bits = self._word | u64(values) << used & _WHOLE_WORD, used + u64(length << 3)
        if bits >= 64:
            write_u64_le(self._written, word)
            word = u64(values) >> 1 >> 63 - used
        self._word, self._bits = word, bits & 63

    def _flush(self) -> None:
        write_u64_le(self._written, self._word)
        self._written.truncate(len(self._written) - 8 + i64(self._bits >> 3))
        self._word, self._bits = 0, 0

    def _note(self, name: str, length: i64, most: i64) -> None:
        if self._layout is not None:
            _extend(self._layout, name, length, most)  # apart, so that the check is inlined


def _extend(layout: list[tuple[str, int]], name: str, length: i64, most: i64) -> None:
    layout.extend([(name, int(most))] * length)


def _only_byte(index: i64, length: i64) -> i64:
    return (i64(index >= 0) & i64(index < length)) << ((index & 7) << 3)


def _a_byte_for_each_bit(bits: i64) -> i64:
    bits = (bits | bits << 28) & 0x0000000F0000000F
    bits = (bits | bits << 14) & 0x0003000300030003
    return (bits | bits << 7) & 0x0101010101010101


def _a_byte_for_each_rank(cards: Cards) -> i64:
    cards = (cards | cards << 16) & 0x0000FFFF0000FFFF
    cards = (cards | cards << 8) & 0x00FF00FF00FF00FF
    return (cards | cards << 4) & 0x0F0F0F0F0F0F0F0F
