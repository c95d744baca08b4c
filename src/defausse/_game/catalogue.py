"""The games that can be played."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Final

from defausse._idiot.kind import Idiot
from defausse._president.kind import President
from defausse._rounds.errors import RulesError
from defausse._rounds.kind import GameKind

GAMES: Final[Mapping[str, GameKind]] = MappingProxyType(
    {"idiot": Idiot(), "president": President()}
)
_OTHER_NAMES: Final = {"trou-du-cul": "president", "président": "president"}


def find_game(name: object) -> GameKind:
    if isinstance(name, str):
        if name in GAMES:
            return GAMES[name]
        plain = "-".join(name.lower().replace("_", " ").split())
        if plain in GAMES or plain in _OTHER_NAMES:
            return GAMES[_OTHER_NAMES.get(plain, plain)]
    shown = repr(name)[:60]
    raise RulesError(
        f"unknown game {shown}: the games are idiot and president (or trou-du-cul)",
        "unknown-game",
        {"game": shown},
    )
