import json
import pickle
import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import defausse
from defausse._core.cards.ranks import NAMES
from tests.core.strategies import TABLES, positions, seeds

pytestmark = [
    pytest.mark.parametrize(
        ("name", "players"),
        [pytest.param(name, n, marks=[pytest.mark.slow] if n > 4 else []) for name, n in TABLES],
    ),
    pytest.mark.parametrize("house_rules", [False, True], ids=["classic", "house"]),
]
examples = settings(max_examples=5, deadline=None, derandomize=True, database=None)

FILLED = ((1, 1), (2, 1), (1, 2), (3, 1))
ANY_MOVES = [
    *("pass", "pickup", "stop", "chance", "accept", "refuse", "flip 1", "flip 2", "flip 3"),
    "wait",
    *(f"attack {seat}" for seat in range(10)),
    *("cut" + f" {rank}" * number for rank in NAMES for number in range(1, 5)),
    *(f"play {rank * own}{'JK ' * wild}".strip() for rank in ("7 ", "2 ") for own, wild in FILLED),
    *(f"{verb} {rank}" for verb in ("pickup", "give") for rank in NAMES),
    *("play" + f" {rank}" * number for rank in NAMES for number in range(1, 7)),
]


def some(rounds, seed, share=0.04):
    """The first few positions, a share of the others, and the last.

    The share falls in a long round, whose thousands of moves would cost the most and differ little.
    """
    chance = random.Random(seed)
    for index, game in enumerate(rounds):
        odds = 0.5 if index < 7 else share * min(1, 200 / index)
        if chance.random() < odds or game.is_over:
            yield game, chance


def cards_in_seat_view(game):
    """All the cards that some seat can name, and how many nobody can."""
    table = game.view(None).to_dict()
    views = [game.view(seat).to_dict() for seat in range(game.players)]
    cards = [card for view in views for card in view["hand"]]
    cards += [card for view in views for card in view["seats"][view["seat"]].get("face_up", [])]
    cards += table.get("set_aside", [])
    cards += table.get("pile", []) + table.get("burned", []) + table.get("swept", [])
    cards += [card for play in table.get("trick", []) for card in play["cards"]]
    hidden = table.get("stock", 0) + sum(len(seat.get("face_down", [])) for seat in table["seats"])
    return Counter(cards), hidden


def is_conserved(game, pack):
    cards, hidden = cards_in_seat_view(game)
    undealt = game.view(None).to_dict()["phase"] == "offer"
    return cards <= pack and (undealt or cards.total() + hidden == pack.total())


def pack_of(game):
    return Counter(json.loads(game.record())["deal"]["deck"])


@examples
@given(seed=seeds)
def test_cards_are_conserved_and_the_round_ends(name, players, house_rules, seed):
    for game, _ in some(positions(name, players, seed, house_rules), seed):
        assert is_conserved(game, pack_of(game))
    assert sorted(game.ranking) == list(range(players))


@examples
@given(seed=seeds)
def test_a_seat_that_is_in_always_has_a_move(name, players, house_rules, seed):
    for game in positions(name, players, seed, house_rules):
        assert game.is_over == (game.to_move is None) == (not game.legal_moves())
        assert game.to_move not in game.ranking


@examples
@given(seed=seeds)
def test_listed_moves_are_accepted_and_all_others_refused(name, players, house_rules, seed):
    for game, chance in some(positions(name, players, seed, house_rules), seed, share=0.02):
        listed = [str(move) for move in game.legal_moves()]
        assert len(set(listed)) == len(listed)
        for move in listed:
            game.copy().play(move)
        mixed = [
            " ".join([verb, *sorted(chance.choices(NAMES, k=size), key=NAMES.index)])
            for verb in ("up", "give", "play")
            for size in (2, 3) * 4
        ]
        before = game.record()
        for move in set(ANY_MOVES + mixed) - set(listed):
            with pytest.raises(defausse.IllegalMoveError) as refused:
                game.play(move)
            assert refused.value.rule[0] == name[0].upper()
        assert game.record() == before


@examples
@given(seed=seeds)
def test_records_copies_and_pickles_give_the_same_game(name, players, house_rules, seed):
    for game, _ in some(positions(name, players, seed, house_rules), seed, share=0.01):
        twins = [defausse.replay(game.record()), pickle.loads(pickle.dumps(game)), game.copy()]
        for twin in twins:
            assert twin.record() == game.record()
            assert all(twin.view(seat) == game.view(seat) for seat in range(players))
        assert len({(twin.playout(seed), tuple(twin.ranking)) for twin in twins}) == 1


@examples
@given(seed=seeds)
def test_a_sample_agrees_with_its_view(name, players, house_rules, seed):
    """A sample differs only in hidden cards, so this also shows that a view holds none."""
    for game, chance in some(positions(name, players, seed, house_rules), seed):
        seat = chance.choice([None, *range(players)])
        view = game.view(seat)
        sample = view.sample(seed)
        assert sample.view(seat) == view
        assert is_conserved(sample, pack_of(game))
        for other, seen in enumerate(view.to_dict()["seats"]):
            for world in (game, sample):
                assert Counter(seen["known"]) <= Counter(map(str, world.view(other).hand))
        # A sample is a game like any other: each of its seats can be shown and sampled in turn.
        other = sample.view(chance.randrange(players))
        assert other.sample(seed).view(other.seat) == other
        sample.playout(seed)
        assert is_conserved(sample, pack_of(game))


@examples
@given(seed=seeds, data=st.data())
def test_changing_only_hidden_cards_changes_nothing_shown(name, players, house_rules, seed, data):
    """Two cards of the deck are swapped, and the same moves made, until one of them matters."""
    *_, game = positions(name, players, seed, house_rules)
    record = json.loads(game.record())
    moves, deck = record["moves"], record["deal"]["deck"]
    real = defausse.replay(json.dumps({**record, "moves": [], "ranking": None}))
    one, other = (data.draw(st.integers(0, len(deck) - 1)) for _ in range(2))
    deck[one], deck[other] = deck[other], deck[one]
    if (opening := record["deal"].get("opening_card")) is not None:
        record["deal"]["opening_card"] = {one: other, other: one}.get(opening, opening)
    changed = defausse.replay(json.dumps({**record, "moves": [], "ranking": None}))
    seat = data.draw(st.sampled_from([None, *range(players)]))
    for move in moves[:60]:
        views = real.view(seat), changed.view(seat)
        if views[0].history() != views[1].history() or real.to_move != changed.to_move:
            break
        assert views[0].to_dict() == views[1].to_dict()
        assert pickle.dumps(views[0]) == pickle.dumps(views[1])
        if move not in map(str, changed.legal_moves()):
            break
        real.play(move)
        changed.play(move)
