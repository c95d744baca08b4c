"""Puts codes into one language. A language is its Fluent files, and falls back on English."""

import functools
import locale
import os
import sys
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Final

from fluent.runtime import FluentBundle, FluentResource

from defausse._games import GAMES, file_of

Language = str
FALLBACK: Final = "en"

_SHARED: Final = Path(__file__).parent
LANGUAGES: Final = tuple(sorted(path.parent.name for path in _SHARED.glob("*/page.ftl")))
FOLDERS: Final = (_SHARED, *(Path(file_of(game, "words")) for game in GAMES))


class Translator:
    """Says the messages of some Fluent files, such as `Translator("fr", "rules")`."""

    def __init__(self, language: Language, *files: str) -> None:
        self.language: Final = language
        self._files = files

    def __call__(self, key: str, /, **details: str | int | float) -> str:
        """`key` is a message's id, or `id.attribute`."""
        name, _, attribute = key.partition(".")
        for bundle in self._bundles_with(name):
            message = bundle.get_message(name)
            if pattern := message.attributes.get(attribute) if attribute else message.value:
                text, errors = bundle.format_pattern(pattern, details)
                if errors:
                    raise errors[0]
                return str(text)
        raise KeyError(key)

    def has(self, name: str) -> bool:
        return any(self._bundles_with(name))

    def rank(self, name: str) -> str:
        """A rank as it is printed on a card, but for the joker's star."""
        cards = Translator(self.language, "cards")
        if name == "JK":
            return cards("card-JK.name").lower()
        return cards(f"card-{name}.index") if cards.has(f"card-{name}") else name

    def _bundles_with(self, name: str) -> Iterator[FluentBundle]:
        bundles = (_bundle(language, self._files) for language in (self.language, FALLBACK))
        return (bundle for bundle in bundles if bundle.has_message(name))


def _elide(word: str, name: str) -> str:
    """Elides in French: « de Tom » but « d’Inès ». The page has the same function."""
    is_vowel = unicodedata.normalize("NFD", name.lower()).startswith(tuple("aeiou"))
    return f"{word[:-1]}’{name}" if is_vowel else f"{word} {name}"


@functools.cache
def _bundle(language: Language, files: tuple[str, ...]) -> FluentBundle:
    functions: dict[str, Any] = {"ELIDE": _elide}  # Fluent's types allow only one argument
    bundle = FluentBundle([language], use_isolating=False, functions=functions)
    for file in files:
        for folder in FOLDERS:
            if (path := folder / language / f"{file}.ftl").exists():
                bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
    return bundle


def system_language() -> Language:
    """The language of the terminal, chosen as gettext would."""
    names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    setting = next((os.environ[name] for name in names if os.environ.get(name)), "")
    if not setting and sys.platform == "win32":
        setting = locale.getlocale()[0] or ""
    wanted = [tag[:2].lower() for tag in setting.split(":")]
    return next((ours for tag in wanted for ours in LANGUAGES if ours == tag), FALLBACK)
