"""The encoding of each game."""

import functools
from collections.abc import Callable, Mapping
from typing import Final

from defausse._encodings.encoding import Encoding
from defausse._encodings.idiot import IdiotEncoding
from defausse._encodings.president import PresidentEncoding
from defausse._rounds.rules import Rules

_ENCODINGS: Final[Mapping[str, Callable[[Rules, int], Encoding]]] = {
    "idiot": IdiotEncoding,
    "president": PresidentEncoding,
}


@functools.lru_cache(maxsize=32)
def encoding_for(rules: Rules, players: int) -> Encoding:
    rules.check_players(players)
    return _ENCODINGS[rules.game](rules, players)
