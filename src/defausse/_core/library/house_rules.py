"""From a preset's name, or a mapping as people write it, to the rules in force."""

import difflib
import functools
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Final, cast

from defausse._core.cards.ranks import NAMES, NO_RANK, read_rank
from defausse._core.extras import built_in
from defausse._core.rounds.errors import RulesError, two_powers
from defausse._core.rounds.game_spec import GameSpec
from defausse._core.rounds.options import Option, Value
from defausse._core.rounds.rules import Rules
from defausse._games import GAMES, find_game

LONGEST_NAME: Final = 80
_LABELS: Final = ("name", "game", "preset")
_LONGEST_WORD: Final = 40
# These would turn round whatever is printed after a name, so they are dropped from it.
_TEXT_DIRECTIONS: Final = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])


def rules_from(game: str, written: object, *, later_round: bool = False) -> Rules:
    """The rules that `written` gives: None, a preset's name or a mapping, and never a path.

    With `later_round`, what it leaves unsaid is as in the rounds after an evening's first.
    """
    spec = find_game(game)
    if written is None:
        return spec.classic.after_first_round() if later_round else spec.classic
    if isinstance(written, str):
        written = {"preset": written}
    if not isinstance(written, Mapping):
        raise RulesError(
            f"rules are a preset's name or a mapping, not {type(written).__name__}", "not-rules", {}
        )
    given = _plain_keys(written)
    if "game" in given and find_game(given["game"]) is not spec:
        other = find_game(given["game"]).name
        raise RulesError(
            f"game: these rules are for {other}, not {spec.name}", "other-game", {"game": other}
        )
    preset = _read_preset(spec, given.get("preset", "classic"))
    values = {**spec.classic.options, **spec.presets[preset]}
    if later_round:
        values = dict(spec.rules(values, preset, "").after_first_round().options)
    options = {option.key: option for option in spec.options}
    for key, value in given.items():
        if key in options:
            values[key] = _read_value(options[key], built_in(value))
        elif key not in _LABELS:
            raise _unknown_key(spec, key)
    try:
        return spec.rules(values, preset, _read_name(given.get("name", "")))
    except RulesError as error:
        raise _blamed(error, preset, given) from None


def preset_known_as(name: str) -> tuple[str, str] | None:
    """The game and the preset that people know by this name, or that has it as its key."""
    for game in GAMES.values():
        if _plain(name) != "classic" and (preset := _find_preset(game, name)):
            return game.name, preset
    return None


def is_preset(name: str) -> bool:
    return any(_find_preset(game, name) for game in GAMES.values())


def changes_from_classic(rules: Rules) -> dict[str, object]:
    classic = GAMES[rules.game].classic.option_values()
    return {key: value for key, value in rules.option_values().items() if value != classic[key]}


def _plain(word: str) -> str:
    """Writes a word in lower case, with no accents, and one hyphen between its parts."""
    return _plain_and_short(word[:200])


@functools.lru_cache(1024)
def _plain_and_short(word: str) -> str:
    letters = unicodedata.normalize("NFKD", word.lower().replace("œ", "oe"))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return "-".join(bare.replace("_", " ").replace("-", " ").split())


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int) and abs(value) > 10**_LONGEST_WORD:
        return "a huge number"
    if not isinstance(value, str | int | float | None):
        return "a list" if isinstance(value, list | tuple) else f"a {type(value).__name__}"
    text = repr(value)
    return text if len(text) <= _LONGEST_WORD else text[:_LONGEST_WORD] + "…"


def _nearest(word: object, known: Iterable[str]) -> str:
    spellings = {_plain(name): name for name in known}
    close = isinstance(word, str) and difflib.get_close_matches(_plain(word), spellings, 1, 0.55)
    return spellings[close[0]] if close else ""


def _plain_keys(written: Mapping[object, object]) -> dict[str, object]:
    given: dict[str, object] = {}
    for spelling, value in written.items():
        key = _plain(str(spelling)).replace("-", "_")
        if key in given:
            shown = _shown(key)
            raise RulesError(f"the key {shown} is given twice", "repeated-key", {"key": shown})
        given[key] = value
    return given


def _unknown_key(spec: GameSpec, key: str) -> RulesError:
    for other in GAMES.values():
        if key in other.classic.options:
            return RulesError(
                f"{key}: this is an option of {other.name}, not of {spec.name}",
                "other-game-key",
                {"key": key, "game": other.name},
            )
    nearest = _nearest(key, [*_LABELS, *spec.classic.options])
    advice = f"did you mean {nearest}?" if nearest else f"see `defausse rules {spec.name} --json`"
    return RulesError(
        f"unknown key {_shown(key)}: {advice}",
        "unknown-key",
        {"key": _shown(key), "nearest": nearest or "none"},
    )


def _bad_value(key: str, value: object, allowed: Iterable[object], how: str = "") -> RulesError:
    words = [str(word).lower() if isinstance(word, bool) else str(word) for word in allowed]
    nearest = _nearest(value, words)
    hint = f" Did you mean {nearest}?" if nearest else ""
    return RulesError(
        f"{key}: {_shown(value)} is not allowed; it takes {how}{', '.join(words)}.{hint}",
        "bad-value",
        {
            "key": key,
            "value": _shown(value),
            "allowed": ", ".join(words),
            "nearest": nearest or "none",
        },
    )


def _blamed(error: RulesError, preset: str, given: Mapping[str, object]) -> RulesError:
    """Of two powers on one rank, blames the one that was written."""
    if error.code != "two-powers":
        return error
    key, rank, other = (str(error.details[name]) for name in ("key", "rank", "other"))
    if other in given and key not in given:
        key, other = other, key
    if other == "none":
        return error
    return two_powers(key, rank, other, "" if other in given else preset)


def _find_preset(game: GameSpec, name: str) -> str | None:
    plain = _plain(name)
    if plain in game.presets:
        return plain
    for preset, names in game.known_as.items():
        # The game's own name does not choose among its presets.
        if plain != game.name and plain in map(_plain, names):
            return preset
    return None


def _read_preset(spec: GameSpec, value: object) -> str:
    if isinstance(value, str) and (preset := _find_preset(spec, value)):
        return preset
    raise _bad_value("preset", value, spec.presets, f"a preset of {spec.name}: ")


def _read_name(value: object) -> str:
    name = None
    if isinstance(value, str):
        name = " ".join(unicodedata.normalize("NFC", value).translate(_TEXT_DIRECTIONS).split())
    unfit = name is None or any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name)
    if name is None or unfit or len(name) > LONGEST_NAME:
        raise RulesError(
            f"name: it must be plain text, of {LONGEST_NAME} characters at most",
            "bad-name",
            {"most": LONGEST_NAME},
        )
    return name


def _read_value(option: Option, value: object) -> Value:
    if option.shape == "pair":
        return _read_pair(option, value)
    if option.shape == "ranks":
        if isinstance(value, str):
            value = [] if _plain(value) == "none" else value.replace(",", " ").split()
        listed = value if isinstance(value, list | tuple | set | frozenset) else [value]
        chosen = {_read_one(option, rank) for rank in listed}
        return tuple(name for name in NAMES if name in chosen)
    return _read_one(option, value)


def _read_pair(option: Option, value: object) -> tuple[int, ...]:
    if isinstance(value, str):
        value = value.strip("[] ").replace(",", " ").split()
    numbers = value if isinstance(value, list | tuple) else [value]
    if len(numbers) != 2:
        example = list(cast(tuple[int, ...], option.classic))
        raise RulesError(
            f"{option.key}: it takes a list of two numbers, such as {example}, "
            f"but {len(numbers)} {'is' if len(numbers) == 1 else 'are'} given",
            "wrong-length",
            {"key": option.key, "count": len(numbers)},
        )
    return tuple(int(_read_one(option, number)) for number in numbers)


def _read_one(option: Option, value: object) -> bool | int | str:
    """The one of the option's values that `value` spells."""
    value = built_in(value)
    if isinstance(value, str) or (isinstance(value, int) and 0 <= value < 100):
        word = str(value)
        if option.shape in ("power", "ranks") and read_rank(word) != NO_RANK:
            word = NAMES[read_rank(word)]
        for allowed in option.values:
            if _plain(str(allowed)) == _plain(word) and not word.startswith("-"):
                return allowed
    raise _bad_value(option.key, value, option.values)
