"""Each seat's expected place, with the cards as they really lie. No move is judged by it."""

from typing import Final

from defausse._ai.bots import policy_network, strategy_of, value_network
from defausse._ai.search.network import PLACE, Network
from defausse._core.cards.rng import FOR_PLAYOUTS, Rng
from defausse._core.rounds.events import NOBODY
from defausse._core.rounds.round import Round
from defausse._core.rounds.rules import Rules
from defausse._core.rounds.seats import listed

# Enough freedom for the playouts of one position to differ.
_TEMPERATURE: Final = 30
_FEWEST_PLAYOUTS: Final = 4
_MOST_PLAYOUTS: Final = 2000
# A playout that would take more than this share of the work is cut short.
_LONGEST_SHARE: Final = 1 / 24


def expected_places(rules: Rules, position: Round, work: float) -> list[float]:
    """Each seat's mean place, from 1, if all play equally well. `work` is in a search's units."""
    policy, value = policy_network(rules.game, _TEMPERATURE), value_network(rules.game)
    rng, can_guess = Rng(0, FOR_PLAYOUTS), strategy_of(rules.game).row_count > 0
    totals = [0.0] * position.seats
    for playouts in range(1, _MOST_PLAYOUTS + 1):
        until = _work(policy, value) + work * _LONGEST_SHARE if can_guess else float("inf")
        for seat, place in enumerate(_play_on(position.fork(), policy, value, rng, until)):
            totals[seat] += place
        if playouts >= _FEWEST_PLAYOUTS and _work(policy, value) >= work:
            break
    return [round(1 + total / playouts, 2) for total in totals]


def _work(policy: Network, value: Network) -> int:
    return int(policy.work + value.work)


def _play_on(round: Round, policy: Network, value: Network, rng: Rng, until: float) -> list[float]:
    """Plays to the end, or until the networks have done that much work and guessed every place."""
    guesses: dict[int, float] = {}
    while round.to_move != NOBODY:
        if _work(policy, value) >= until:
            unranked = [seat for seat in range(round.seats) if not round.is_ranked(seat)]
            if unranked == listed(round.still_in) and all(seat in guesses for seat in unranked):
                return _shared_out(round, {seat: guesses[seat] for seat in unranked})
        legal = round.legal_moves()
        move = legal[0]
        if len(legal) > 1:
            move = policy.choose_among(round, legal, rng)
            guesses[round.to_move] = value.place_after(round, move) / PLACE
        round.apply(move)
    return _shared_out(round, {})


def _shared_out(round: Round, guesses: dict[int, float]) -> list[float]:
    """Each guess is made apart, so they are moved until they add up to the places that are left."""
    ranking = round.ranking()
    left = range(len(ranking), round.seats)
    if guesses:
        middle, mean = sum(left) / len(left), sum(guesses.values()) / len(guesses)
        widest = max(abs(guess - mean) for guess in guesses.values())
        scale = min(1, (middle - left[0]) / widest) if widest else 0
        guesses = {seat: middle + (guess - mean) * scale for seat, guess in guesses.items()}
    return [
        guesses[seat] if seat in guesses else ranking.index(seat) for seat in range(round.seats)
    ]
