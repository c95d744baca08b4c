"""A view drawn for a programmer: as a few lines of text, or as cards in a notebook.

Both are made from the view's data alone. A game's `picture` module names the cards that it has
beside the hands.
"""

from collections.abc import Callable, Sequence
from html import escape
from typing import Any, Final, NamedTuple

from defausse._games import Part

_MOST_MOVES_SHOWN: Final = 12
_CARD: Final = (
    "display:inline-block;box-sizing:border-box;width:2em;height:2.8em;margin:1px;"
    "border:1px solid #888;border-radius:.3em;vertical-align:middle;text-align:center;"
)
_FACE: Final = _CARD + "line-height:2.7em;font-weight:700;background:#fff;color:#222"
_BACK: Final = _CARD + "margin-right:-1.4em;background:#a33;box-shadow:inset 0 0 0 2px #fff"


class Group(NamedTuple):
    """Some cards under a label: those that the seat can name, and how many it cannot."""

    label: str
    cards: Sequence[str] = ()
    hidden: int = 0


class Picture(NamedTuple):
    """A game's cards beside the hands: those of the table, and those of one of a view's `seats`."""

    table: Callable[[Any], list[Group]]
    seat: Callable[[Any], list[Group]]


_PICTURE_PART: Final = Part("picture", "PICTURE", Picture)


def group(label: str, cards: Sequence[str] = (), hidden: int = 0) -> list[Group]:
    """A list of one group, or of none when there are no cards."""
    return [Group(label, cards, hidden)] if cards or hidden else []


def as_text(view: dict[str, Any], rules: dict[str, Any]) -> str:
    lines = [_heading(view, rules)]
    lines += [f"{name}: " + " | ".join(map(_group_text, groups)) for name, groups in _rows(view)]
    return "\n".join(lines + _moves(view))


def as_html(view: dict[str, Any], rules: dict[str, Any]) -> str:
    rows = "".join(
        f'<div style="margin:.3em 0"><b style="display:inline-block;min-width:4.5em">{name}</b>'
        f"{''.join(map(_group_html, groups))}</div>"
        for name, groups in _rows(view)
    )
    moves = "".join(f"<div>{escape(line)}</div>" for line in _moves(view))
    heading = escape(_heading(view, rules))
    return f'<div style="font-family:sans-serif"><div>{heading}</div>{rows}{moves}</div>'


def _heading(view: dict[str, Any], rules: dict[str, Any]) -> str:
    who = "a spectator" if view["seat"] is None else f"seat {view['seat']}"
    state = "the round is over" if view["to_move"] is None else f"seat {view['to_move']} to move"
    if view["to_move"] is not None and "phase" in view:
        state += f" ({view['phase']})"
    return f"{view['game']} ({rules.get('name') or rules['preset']}), seen by {who}: {state}"


def _rows(view: dict[str, Any]) -> list[tuple[str, list[Group]]]:
    picture = _PICTURE_PART.find(view["game"])
    rows = [("table", picture.table(view))] if picture else []
    for seat, seen in enumerate(view.get("seats", [])):
        known = view["hand"] if seat == view["seat"] else seen.get("known", [])
        groups = group("hand", known, seen.get("cards", len(known)) - len(known))
        groups += picture.seat(seen) if picture else []
        if seat in view["ranking"]:
            is_over = view["to_move"] is None
            groups.append(Group(f"place {view['ranking'].index(seat) + 1}" if is_over else "out"))
        rows.append((f"seat {seat}", groups))
    if "seats" not in view:
        rows.append(("you", group("hand", view["hand"])))
    return [(name, groups) for name, groups in rows if groups]


def _moves(view: dict[str, Any]) -> list[str]:
    moves = view["legal_moves"]
    more = len(moves) - _MOST_MOVES_SHOWN
    listed = ", ".join(moves[:_MOST_MOVES_SHOWN]) + (f" and {more} more" if more > 0 else "")
    return [f"moves: {listed}"] if moves else []


def _group_text(group: Group) -> str:
    hidden = [f"{'+ ' if group.cards else ''}{group.hidden} hidden"] if group.hidden else []
    return " ".join([group.label, *group.cards, *hidden])


def _group_html(group: Group) -> str:
    cards = "".join(f'<span style="{_FACE}">{escape(card)}</span>' for card in group.cards)
    if group.hidden:
        cards += f'<span style="{_BACK}"></span>' * min(group.hidden, 15)
        cards += f'<span style="margin-left:1.8em">× {group.hidden}</span>'
    return f'<span style="margin-right:1.2em">{escape(group.label)} {cards}</span>'
