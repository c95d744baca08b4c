"""The parameters of an OpenSpiel game.

A pickled state names its game by them alone, so they must hold all of its rules.
"""

from collections.abc import Mapping
from typing import Any, Final
from urllib.parse import quote, unquote

from defausse._ai.encoding.encoding import Encoding, encoding_for
from defausse._core.library import Rules
from defausse._core.library.house_rules import rules_from
from defausse._core.library.rules_files import load_rules
from defausse._games import GAMES

_ALWAYS_SHOWN: Final = {"players": 4, "rules": "classic"}
DEFAULTS: Final = {**_ALWAYS_SHOWN, "changes": ""}


def encoding_from(name: str, parameters: Mapping[str, Any]) -> tuple[Encoding, dict[str, Any]]:
    """The encoding that the parameters ask for, and the parameters as the game will show them."""
    given = {**DEFAULTS, **parameters}
    rules = _changed(load_rules(name, given["rules"], later_round=True), given["changes"])
    return encoding_for(rules, given["players"]), _shown(given)


def parameters_of(encoding: Encoding) -> dict[str, Any]:
    rules = encoding.rules
    preset = rules_from(rules.game, rules.preset, later_round=True).to_dict()
    changes = [
        f"{key}:{'+'.join(map(str, value)) if isinstance(value, list) else quote(str(value))}"
        for key, value in rules.to_dict().items()
        if value != preset.get(key)
    ]
    return _shown(
        {"players": encoding.players, "rules": rules.preset, "changes": ";".join(changes)}
    )


def _shown(parameters: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in parameters.items() if value or key in _ALWAYS_SHOWN}


def _changed(rules: Rules, changes: str) -> Rules:
    """`changes` is as `key:value;key:one+other`, as OpenSpiel keeps , and = for itself."""
    lists = {opt.key for opt in GAMES[rules.game].options if opt.shape in ("pair", "ranks")}
    values = rules.to_dict()
    for change in filter(None, changes.split(";")):
        key, colon, value = change.partition(":")
        if not colon:
            raise ValueError(f"changes: write {change[:40]!r} as key:value")
        values[key] = value.replace("+", " ").split() if key in lists else unquote(value)
    return rules_from(rules.game, values)
