"""The arguments that several commands take."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from defausse._core.library.house_rules import preset_known_as
from defausse._core.library.rules_files import load_rules
from defausse._core.rounds.errors import RulesError
from defausse._core.rounds.rules import Rules
from defausse._games import GAMES, find_game

INTERRUPTED = 130  # the exit status after Ctrl-C


def _checked_game(context: typer.Context, name: str) -> str:
    """Checks a game's name. Whoever gives the name of a preset is told which game it belongs to."""
    try:
        return find_game(name).name
    except RulesError as error:
        found = preset_known_as(name)
        if found is None:
            raise typer.TyperException(str(error)) from None
        command = f"defausse {context.info_name} {found[0]} --rules {found[1]}"
        raise typer.TyperException(
            f"{name[:60]!r} is a preset, not a game: try `{command}`"
        ) from None


GameName = Annotated[
    str, typer.Argument(metavar="GAME", help=" or ".join(GAMES) + ".", callback=_checked_game)
]
RulesName = Annotated[
    str | None, typer.Option("--rules", metavar="R", help="A preset (see below), or a rules file.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value, and nothing else.")]


def presets_help() -> str:
    """Every game's presets, starting with those that people know by a name."""
    known = [
        (", ".join(names), f"{game} --rules {preset}")
        for game, spec in GAMES.items()
        for preset, names in spec.known_as.items()
    ]
    width = max((len(names) for names, _ in known), default=0)
    # A paragraph that starts with \b is not wrapped again.
    return "\n".join(
        [
            "\b\nThe game that you know as:",
            *(f"  {names:{width}}  {words}" for names, words in known),
            "\n\b\nAll the presets:",
            *(f"  {game}: {', '.join(spec.presets)}" for game, spec in GAMES.items()),
        ]
    )


def checked_rules(game: str, rules: str | None, players: int | None = None) -> Rules:
    try:
        in_force = load_rules(game, rules)
        if players is not None:
            in_force.check_players(players)
    except RulesError as error:
        raise typer.TyperException(str(error)) from None
    return in_force


def find_bots_in_this_folder() -> None:
    # Last, so that a file in this folder can be a bot but cannot hide a module of Python's.
    sys.path.append(str(Path.cwd()))
