"""Deals that can be checked afterwards. docs/library/fair-deals.md gives the scheme."""

import hashlib
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import Any, Final

from defausse._core.library.deals import shuffled_deal
from defausse._core.rounds.deal import Deal
from defausse._core.rounds.rules import Rules

SCHEME: Final = 1
SECRET: Final = "[0-9a-f]{64}"
RANDOMNESS: Final = "[0-9a-f]{32,64}"

_WORDS: Final = 2**32


def new_secret(randbelow: Callable[[int], int]) -> str:
    return f"{randbelow(2**256):064x}"


def commitment_to(secret: str) -> str:
    return _sha256(f"defausse-1 commitment {secret}").hex()


def fair_deal(rules: Rules, players: int, secret: str, randomness: Sequence[str | None]) -> Deal:
    # Sorted, so that seating the players otherwise gives no other deal to choose from.
    words = _words(" ".join(["defausse-1 deal", secret, *sorted(filter(None, randomness))]))

    def below(limit: int) -> int:
        # The few words past the last whole multiple would favour low numbers.
        return next(word for word in words if word < _WORDS - _WORDS % limit) % limit

    return shuffled_deal(rules, players, below)


def write_proof(secret: str, randomness: Sequence[str | None]) -> dict[str, Any]:
    return {
        "scheme": SCHEME,
        "commitment": commitment_to(secret),
        "secret": secret,
        "randomness": list(randomness),
    }


def check_proof(rules: Rules, players: int, deal: Deal, proof: object) -> None:
    """Checks that the proof gives this deal, or raises `ValueError` with the cause."""
    if not isinstance(proof, dict) or proof.get("scheme") != SCHEME:
        raise ValueError("it names no known scheme")
    secret, randomness = proof.get("secret"), proof.get("randomness")
    if not (isinstance(secret, str) and re.fullmatch(SECRET, secret)):
        raise ValueError("its secret is not 64 hexadecimal digits")
    if proof.get("commitment") != commitment_to(secret):
        raise ValueError("its secret does not fit its commitment")
    if not (isinstance(randomness, list) and len(randomness) == players):
        raise ValueError("its randomness must have one entry for each seat")
    for seat, added in enumerate(randomness):
        if added is not None and not (isinstance(added, str) and re.fullmatch(RANDOMNESS, added)):
            raise ValueError(f"the randomness of seat {seat} is not 32 to 64 hexadecimal digits")
    proven = fair_deal(rules, players, secret, randomness)
    for name, dealt, shuffled in (
        ("deck", deal.deck, proven.deck),
        ("reshuffle", deal.reshuffle, proven.reshuffle),
    ):
        for number, (one, other) in enumerate(zip(dealt, shuffled, strict=True), start=1):
            if one != other:
                raise ValueError(f"card {number} of the {name} is not the one that was shuffled")
    if deal.opening_card != proven.opening_card:
        raise ValueError("the opening card is not the one that was drawn")


def _words(key: str) -> Iterator[int]:
    for block in count():
        digest = _sha256(f"{key} block {block}")
        for start in range(0, len(digest), 4):
            yield int.from_bytes(digest[start : start + 4], "big")


def _sha256(text: str) -> bytes:
    return hashlib.sha256(text.encode("ascii")).digest()
