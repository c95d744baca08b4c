"""The table, the list of moves, the ranking and the score, drawn with Rich."""

import os

from rich.columns import Columns
from rich.console import Console, Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from defausse._ai.bots import level_of
from defausse._table.evening import Evening, Person
from defausse._words import Translator
from defausse._words.display import display_of
from defausse._words.scene import Scene

_OWN = "bold cyan"
_LONGEST_MENU = 40


def new_console() -> Console:
    """A console that reads no markup, so that whatever it prints stays text."""
    no_colour = bool(os.environ.get("NO_COLOR"))
    return Console(
        color_system=None if no_colour else "auto", markup=False, highlight=False, emoji=False
    )


def table(scene: Scene) -> RenderableType:
    say, seen, display = scene.say, scene.seen, display_of(scene)
    seats = Table.grid(padding=(0, 2))
    for seat in range(len(scene.names)):
        seats.add_row(_name(scene, seat), *display.seat(scene, seat))
    lines = display.middle(scene)
    if seen["hand"]:
        lines.append(Text.assemble(say("terminal-hand"), " ", scene.drawn(seen["hand"], _OWN)))
    return Panel(Group(seats, "", *lines), border_style="green")


def menu(choices: list[str]) -> RenderableType:
    digits = len(str(len(choices)))
    items = [
        Text.assemble((f"{number:{digits}})", _OWN), " ", choice)
        for number, choice in enumerate(choices, start=1)
    ]
    if len(items) > _LONGEST_MENU:
        # The hand must stay on the screen. The other moves keep their numbers, and can be typed.
        items[_LONGEST_MENU // 2 : -1] = [Text("…")]
    return Columns(items, padding=(0, 3))


def ranking(scene: Scene, points: list[int]) -> RenderableType:
    """The end of a round, with each seat's `points` in the evening."""
    say, display = scene.say, display_of(scene)
    honours = display.honours(scene)
    rows = Table.grid(padding=(0, 2))
    for place, seat in enumerate(scene.seen["ranking"], start=1):
        rows.add_row(
            say("place", place=place),
            _name(scene, seat),
            say("terminal-points", count=points[seat]),
            Text(honours.get(seat, ""), "magenta"),
        )
    headline = Text(display.headline(scene), "bold")
    return Panel(Group(headline, "", rows), title=say("ranking"), border_style="yellow")


def score(say: Translator, evening: Evening) -> RenderableType:
    rows = Table.grid(padding=(0, 2))
    for person in evening.standings or evening.people:
        rows.add_row(
            Text(person.name, _OWN if person.is_human else ""),
            say("terminal-points", count=person.score.points),
            say("terminal-wins", count=person.score.firsts),
            Text(kind_of(say, person), "dim"),
        )
    return Panel(rows, title=say("terminal-score", rounds=evening.rounds), border_style="yellow")


def kind_of(say: Translator, person: Person) -> str:
    """A bot's level, that it is somebody's program, or nothing for a human."""
    if person.bot:
        return say(f"bot-{level_of(person.bot)}")
    return say("terminal-program") if person.program else ""


def _name(scene: Scene, seat: int) -> Text:
    return Text(scene.names[seat], _OWN if seat == scene.view.seat else "")
