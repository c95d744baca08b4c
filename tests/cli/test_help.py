"""What the command says of itself."""

import pytest

import defausse
from defausse._games import GAMES
from tests.running import refusal, run


def test_the_version():
    assert run("--version", fresh=True).stdout == f"defausse {defausse.__version__}\n"


def test_the_help_leads_with_the_names_that_people_know_and_flags_take_no_value():
    overview = run("--help").stdout
    commands = [
        line.split()[0] for line in overview.split("Commands:\n")[1].split("\n\n")[0].split("\n")
    ]
    assert {"serve", "play", "arena"} < set(commands)
    assert "Bataille norvégienne, Danish  idiot --rules norvegienne" in overview
    for command in ("serve", "play", "arena"):
        text = run(command, "--help").stdout
        assert "<bool>" not in text + overview
        presets = [preset for game in GAMES.values() for preset in game.presets]
        assert command == "serve" or all(preset in text for preset in presets)


@pytest.mark.parametrize(
    ("arguments", "pointer"),
    [
        (["play", "palace"], "defausse play idiot --rules palace"),
        (["rules", "Bataille Norvégienne"], "defausse rules idiot --rules norvegienne"),
        (["arena", "scum", "lowest", "lowest"], "defausse arena president --rules party"),
        (["play", "poker"], "unknown game 'poker'"),
    ],
)
def test_a_presets_name_points_to_its_game(arguments, pointer):
    assert pointer in refusal(*arguments)
