"""Suits for the eye, given to the ranks that the engine counts.

Each viewer has a layout of their own, which follows only the events that they saw. Where a card
turns up that they had not seen, it takes the face that its holder saw if that face is still
unseen to them, and any other unseen face if not. Faces are drawn at random, so neither case
tells anything; and all layouts agree unless a card from an offer was given back in secret.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

Event = Mapping[str, Any]

# Red and black alternate, so that a deck's two jokers differ.
SUITS = "shcd"
POSITIONS = (1, 2, 3)


class Card(NamedTuple):
    rank: str
    copy: int


def _letters(cards: Iterable[Card]) -> str:
    return "".join(SUITS[card.copy % len(SUITS)] for card in cards)


def _take(cards: list[Card], rank: str) -> Card | None:
    for index, card in enumerate(cards):
        if card.rank == rank:
            return cards.pop(index)
    return None


def _take_all(cards: list[Card], ranks: Iterable[str]) -> list[Card]:
    return [card for rank in ranks if (card := _take(cards, rank))]


def _suits_of(ranks: Iterable[str], cards: Iterable[Card]) -> str:
    """The suits for a list of the view; a dash where no such face was seen."""
    left = list(cards)
    return "".join(_letters([card]) if (card := _take(left, rank)) else "-" for rank in ranks)


class _Pack:
    """The faces that have not turned up yet."""

    def __init__(self, counts: Mapping[str, int], chance: Random) -> None:
        self._copies = {rank: list(range(count)) for rank, count in counts.items()}
        self._chance = chance

    def draw(self, rank: str, wanted: Card | None = None) -> Card | None:
        copies = self._copies[rank]
        if wanted and wanted.copy in copies:
            copies.remove(wanted.copy)
            return wanted
        if not copies:
            return None
        # Only random() is promised to give the same numbers in every version of Python.
        return Card(rank, copies.pop(int(self._chance.random() * len(copies))))

    def put_back(self, cards: Iterable[Card]) -> None:
        for card in cards:
            self._copies[card.rank].append(card.copy)


class _Layout:
    """Where one viewer has seen each card go."""

    def __init__(self, viewer: int | None, unseen: _Pack) -> None:
        self.viewer = viewer
        self.unseen = unseen
        self.suits: list[str | None] = []  # of each event
        self.positions: dict[int, list[int]] = {}  # of the events that have some
        self.hidden: list[Card] = []  # the viewer's cards that nobody else has seen
        self.shown: dict[int, list[Card]] = defaultdict(list)  # seen going into each hand
        self.face_up: dict[int, list[Card]] = defaultdict(list)
        self.position: dict[Card, int] = {}
        self.taken: dict[int, list[Card]] = defaultdict(list)
        self.played: dict[int, list[Card]] = defaultdict(list)
        self.offer: list[Card] = []
        self.pile: list[tuple[int, list[Card]]] = []  # or the trick: who laid what
        self.last_pile: list[tuple[int, list[Card]]] = []
        self.gone: list[Card] = []
        self.matching = False

    def follow(self, event: Event, faces: Sequence[Card]) -> list[Card]:
        """Moves an event's cards and returns them. `faces` are those that its seat saw."""
        kind, seat, ranks = event["type"], event["seat"], event["cards"] or ()
        self.matching = kind == "drawn_match"
        cards: list[Card] = []
        match kind:
            case "deal" | "draw":
                cards = self._turn_up(ranks, faces)
                self.hidden += cards
            case "show":
                cards = self.face_up[seat] = self._turn_up(ranks, faces)
                self.position.update(zip(cards, POSITIONS, strict=True))
            case "choose" | "swap":
                cards = self._swap(seat, ranks, faces)
            case "play":
                cards = self._lay(seat, self._from_hand(seat, ranks, faces))
            case "match" if seat == self.viewer:
                self.hidden.reverse()
                cards = self._lay(seat, _take_all(self.hidden, ranks))
                self.hidden.reverse()
            case "match" | "flip" | "chance":
                cards = self._lay(seat, self._turn_up(ranks, faces))
            case "play_face_up":
                cards = self._lay(seat, _take_all(self.face_up[seat], ranks))
            case "take_face_up":
                cards = _take_all(self.face_up[seat], ranks)
                self.shown[seat] += cards
            case "foul":
                cards = _take_all(self.on_pile()[::-1], ranks)
            case "pickup":
                cards = _take_all(self._clear_pile(self.shown[seat]), ranks)
            case "burn" | "trick":
                cards = _take_all(self._clear_pile(self.gone), ranks)
            case "offer":
                cards = self.offer = self._turn_up(ranks, faces)
            case "refuse":
                cards = self.offer
            case "take":
                cards = self.taken[seat] = self.offer
                self.shown[seat] += cards
            case "tribute" | "give":
                cards = self._from_hand(seat, ranks, faces)
                self.shown[event["to"]] += cards
        if kind in ("show", "choose", "swap", "play_face_up", "take_face_up"):
            self.positions[len(self.suits)] = [self.position[card] for card in cards]
        self.suits.append(_letters(cards) if len(cards) == len(ranks) else None)
        return cards

    def hand(self, seat: int) -> list[Card]:
        """A hand in the order in which it is shown: of each rank, the last card leaves first."""
        cards = self.shown[seat] + (self.hidden if seat == self.viewer else [])
        return cards if self.matching else cards[::-1]

    def on_pile(self) -> list[Card]:
        return [card for _, cards in self.pile for card in cards]

    def _turn_up(self, ranks: Sequence[str], faces: Sequence[Card]) -> list[Card]:
        return [self._unseen(rank, face) for rank, face in zip(ranks, faces, strict=True)]

    def _unseen(self, rank: str, face: Card) -> Card:
        # With no such face left to see, this is an offered card that changed hands in secret.
        return self.unseen.draw(rank, face) or next(
            card for cards in self.shown.values() if (card := _take(cards, rank))
        )

    def _from_hand(self, seat: int, ranks: Sequence[str], faces: Sequence[Card]) -> list[Card]:
        """A card that others have seen leaves first: keeping it would show that there were two."""
        if seat == self.viewer:
            cards = self.shown[seat] + self.hidden
            leaving = _take_all(cards, ranks)
            self.shown[seat] = [card for card in self.shown[seat] if card in cards]
            self.hidden = [card for card in self.hidden if card in cards]
            return leaving
        return [
            _take(self.shown[seat], rank) or self._unseen(rank, face)
            for rank, face in zip(ranks, faces, strict=True)
        ]

    def _swap(self, seat: int, ranks: Sequence[str], faces: Sequence[Card]) -> list[Card]:
        """A rank that stays face up does not move; the new cards take the places that are left."""
        leaving = self.face_up[seat]
        staying = [_take(leaving, rank) for rank in ranks]
        places = [self.position[card] for card in leaving]
        cards = []
        for index, card in enumerate(staying):
            if card is None:
                [card] = self._from_hand(seat, ranks[index : index + 1], faces[index : index + 1])
                self.position[card] = places.pop(0)
            cards.append(card)
        self.shown[seat] += leaving
        self.face_up[seat] = list(cards)
        return cards

    def _lay(self, seat: int, cards: list[Card]) -> list[Card]:
        self.pile.append((seat, cards))
        self.played[seat] += cards
        return cards

    def _clear_pile(self, into: list[Card]) -> list[Card]:
        cards = self.on_pile()
        into += cards
        self.last_pile, self.pile = self.pile, []
        return cards


class Suits:
    """The suits of one round for every viewer. The same seed and events give the same suits."""

    def __init__(self, counts: Mapping[str, int], players: int, seed: int) -> None:
        chance = Random(seed)
        self._pack = _Pack(counts, chance)
        self._layouts = {
            viewer: _Layout(viewer, _Pack(counts, chance)) for viewer in (None, *range(players))
        }
        self._refused: list[Card] = []

    @property
    def followed(self) -> int:
        """How many events have been followed."""
        return len(self._layouts[None].suits)

    def follow(self, event: Event, *, private: bool) -> None:
        """Takes the next event, as its own seat saw it."""
        if event["type"] == "deal" and self._refused:  # P5
            for pack in (self._pack, *(layout.unseen for layout in self._layouts.values())):
                pack.put_back(self._refused)
            self._refused = []
        fresh = event["type"] in ("deal", "draw", "show", "flip", "chance", "offer")
        faces = (
            [card for rank in event["cards"] if (card := self._pack.draw(rank))] if fresh else []
        )
        holder = self._layouts[event["seat"]]
        faces = holder.follow(event, faces)
        if event["type"] == "refuse":
            self._refused += faces
        for layout in self._layouts.values():
            if private and layout.viewer not in (event["seat"], event.get("to", event["seat"])):
                layout.suits.append(None)
            elif layout is not holder:
                layout.follow(event, faces)

    def of_event(self, viewer: int | None, n: int, event: Event) -> dict[str, Any]:
        """Event `n` as this viewer saw it, with its suits."""
        layout = self._layouts[viewer]
        suits = None if event["cards"] is None else layout.suits[n]
        dressed = {**event, "n": n, "suits": suits}
        if n in layout.positions:
            dressed["positions"] = layout.positions[n]
        return dressed

    def of_view(self, view: Mapping[str, Any]) -> dict[str, Any]:
        """The mirror of `view.to_dict()`."""
        layout = self._layouts[view["seat"]]
        own = layout.hand(view["seat"]) if view["hand"] else []
        mirror: dict[str, Any] = {
            "hand": _suits_of(view["hand"], own),
            "seats": [_of_seat(layout, seat, shown) for seat, shown in enumerate(view["seats"])],
        }
        for key, cards in (
            ("burned", layout.gone),
            ("swept", layout.gone),
            ("offer", layout.offer),
        ):
            if key in view:
                mirror[key] = _suits_of(view[key], cards)
        if "pile" in view:
            mirror["pile"] = _letters(layout.on_pile())
        if "trick" in view:
            mirror["trick"] = [_letters(cards) for _, cards in layout.pile]
        return mirror

    def last_trick(self, viewer: int | None) -> list[dict[str, Any]]:
        return [
            {"seat": seat, "cards": [card.rank for card in cards], "suits": _letters(cards)}
            for seat, cards in self._layouts[viewer].last_pile
        ]


def _of_seat(layout: _Layout, seat: int, shown: Mapping[str, Any]) -> dict[str, Any]:
    mirror: dict[str, Any] = {"known": _suits_of(shown["known"], layout.hand(seat))}
    if "face_up" in shown:
        cards = _take_all(layout.face_up[seat][::-1], shown["face_up"])
        mirror["face_up"] = _letters(cards)
        mirror["positions"] = [layout.position[card] for card in cards]
    for key, cards in (("taken", layout.taken[seat]), ("played", layout.played[seat])):
        if key in shown:
            mirror[key] = _suits_of(shown[key], cards)
    return mirror
