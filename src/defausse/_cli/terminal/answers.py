"""Reading what the person types: a number, a move in either language, or a command."""

import unicodedata
from collections.abc import Sequence
from typing import Final

from defausse._core.cards.moves import Move
from defausse._core.cards.notation import LONGEST_MOVE, NotationError, read_move
from defausse._core.cards.ranks import NO_RANK, read_rank
from defausse._core.rounds.events import NOBODY
from defausse._games import GAMES
from defausse._words import Translator
from defausse._words.translator import LANGUAGES

COMMANDS: Final = ("hint", "score", "rules", "help", "quit", "next")
_LONGEST_SHOWN: Final = 20


class MistypedError(ValueError):
    """An answer that cannot be read. Its message is for the person, in their language."""


class Reader:
    def __init__(self, say: Translator) -> None:
        self._say = say
        # Those of every game, so that the rules can say why one does not go here.
        self._verbs = {verb for game in GAMES.values() for verb in game.verbs}
        self._meanings = {
            word: meaning
            for language in LANGUAGES
            for meaning in (*self._verbs, *COMMANDS)
            for word in _words(_spellings(Translator(language, "terminal"), meaning))
        }

    def word(self, meaning: str) -> str:
        return _spellings(self._say, meaning).split()[0]

    def spelled(self, move: Move, names: Sequence[str]) -> str:
        """The move as it would be typed in the person's language, with a name for a seat."""
        if move.target != NOBODY:
            return f"{self.word(move.verb)} {names[move.target]}"
        return " ".join([self.word(move.verb), *map(self._say.rank, str(move).split()[1:])])

    def command(self, line: str) -> str | None:
        meaning = self._meanings.get(" ".join(_words(line)))
        return meaning if meaning in COMMANDS else None

    def move(self, line: str, legal: list[Move], names: Sequence[str]) -> Move:
        """The move need not be legal: the engine says why it is not."""
        try:
            return self._read(_words(line) if len(line) <= LONGEST_MOVE else ["…"], legal, names)
        except MistypedError as error:
            example = self.spelled(legal[0], names)
            advice = self._say("terminal-how", count=len(legal), example=example)
            raise MistypedError(f"{error} {advice}") from None

    def _read(self, words: list[str], legal: list[Move], names: Sequence[str]) -> Move:
        if not words:
            raise self._mistyped("empty")
        if len(words) == 1 and words[0].isdecimal():
            if not 1 <= int(words[0]) <= len(legal):
                raise self._mistyped("number", words[0])
            return legal[int(words[0]) - 1]
        verb = self._meanings.get(words[0], "")
        if verb in self._verbs:
            words = words[1:]
        else:
            # Cards or a name alone take the verb of the moment.
            first = legal[0]
            verb = first.verb if first.ranks or first.target != NOBODY else "play"
        seats = {tuple(_words(name)): [str(seat)] for seat, name in enumerate(names)}
        try:
            return read_move(" ".join([verb, *seats.get(tuple(words), words)]))
        except NotationError:
            if self._say.has(f"terminal-mistyped-{verb}"):
                raise self._mistyped(verb) from None
            for word in words:
                if read_rank(word) == NO_RANK:
                    raise self._mistyped("word", word) from None
            raise self._mistyped("extra" if words else "no-cards", self.word(verb)) from None

    def _mistyped(self, cause: str, word: str = "") -> MistypedError:
        return MistypedError(
            self._say(f"terminal-mistyped-{cause}", word=printable(word[:_LONGEST_SHOWN]))
        )


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in text)


def _spellings(say: Translator, meaning: str) -> str:
    key = f"terminal-word-{meaning}"
    return say(key) if say.has(key) else meaning


def _words(line: str) -> list[str]:
    """Splits a line into lower-case words, without accents, commas or the cards' brackets."""
    letters = unicodedata.normalize("NFKD", line.lower())
    return "".join(
        " " if letter in ",[])" else letter
        for letter in letters
        if not unicodedata.combining(letter)
    ).split()
