"""Tops up a game's puzzles, from endings that bots reach: python -m scripts.puzzles GAME

Those in its file stay, as players' progress names them, and are explained afresh.
"""

import argparse
import contextlib
import itertools
import json
from collections import Counter
from collections.abc import Container, Iterator
from pathlib import Path
from typing import Any

import defausse
from defausse._ai.coach.contrasts import contrasts
from defausse._ai.coach.duels import Duels
from defausse._ai.coach.measures import coach_of
from defausse._ai.coach.reasons import reason_from
from defausse._core.cards.notation import read_move
from defausse._core.parts.puzzles import PUZZLES_PART
from defausse._games import GAMES
from defausse._host.solo.puzzles import Puzzle
from scripts.puzzle_proof import TooLargeError, only_winning_move, unseen_cards

GAMES_FOLDER = Path(__file__).parent.parent / "src" / "defausse" / "_games"
LEVELS = ("easy", "medium", "hard")
MOST_MOVES = 4000  # tried in one proof
OF_EACH_THEME = 4
ROUNDS = 48  # played out to explain an answer
# Any other difference says more than these, which most answers share.
TRUE_OF_MOST = {"rival-out": 1, "out": 2, "cards-left": 3}
LONGEST_ROUND = 180  # moves before the puzzle, all of which its file must hold


def explained(game: str, fields: dict[str, Any], lacking: Container[str]) -> Puzzle:
    """Makes a puzzle with the reason for its answer, and a theme from `lacking` if one fits."""
    round = defausse.new_game(game, fields["players"], seed=fields["seed"])
    for earlier in fields["moves"].split(","):
        round.play(earlier)
    duels, move = Duels(round.view(fields["seat"]), seed=0), read_move(fields["answer"])
    for rival in (duels.obvious_rival_of(move), *duels.rivals_of(move)):
        best, other = pair = duels.enter(move, rival)
        duels.play(pair, ROUNDS)
        if found := contrasts(game, best, other, ROUNDS):
            break
    found.sort(key=lambda each: (each.theme not in lacking, TRUE_OF_MOST.get(each.measure, 0)))
    contrast = found[0] if found else None
    reason = reason_from(game, contrast, move, other.move)
    return Puzzle(**{**fields, "theme": contrast.theme if contrast else "finish", "reason": reason})


def puzzles_in(game: str, seed: int, lacking: Container[str]) -> Iterator[Puzzle]:
    plan = PUZZLES_PART.of(game)
    players = plan.players[seed % len(plan.players)]
    round, bot = defausse.new_game(game, players, seed=seed), defausse.new_bot("lowest", seed)
    while round.to_move is not None and len(round.moves) <= LONGEST_ROUND:
        view = round.view(round.to_move)
        if len(view.legal_moves) > 2 and plan.is_candidate(shown := view.to_dict()):
            with contextlib.suppress(TooLargeError):
                answer, turns = only_winning_move(shown, MOST_MOVES) or ("", 0)
                if turns > 1:
                    # The obvious move is the one that the plainest bot makes.
                    obvious = str(defausse.new_bot("lowest", 0).choose(view)) == answer
                    difficulty = turns + 2 * (not obvious)
                    fields = {
                        "level": LEVELS[(difficulty >= 4) + (difficulty >= 5)],
                        "players": players,
                        "seed": seed,
                        "seat": round.to_move,
                        "moves": ",".join(str(move) for _, move in round.moves),
                        "answer": answer,
                        "unseen": " ".join(unseen_cards(shown)),
                        "turns": turns,
                    }
                    yield explained(game, fields, lacking)
        round.play(bot.choose(view))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=list(GAMES))
    game = parser.parse_args().game
    file = GAMES_FOLDER / game / "puzzles.jsonl"
    kept = file.read_text(encoding="utf-8").splitlines() if file.exists() else []
    lacking = Counter(dict.fromkeys(LEVELS, PUZZLES_PART.of(game).of_each_level))
    lacking.update(dict.fromkeys(coach_of(game).themes, OF_EACH_THEME))
    found = []
    for line in kept:
        found.append(explained(game, json.loads(line), lacking))
        lacking -= Counter([found[-1].level, found[-1].theme])
    seeds = itertools.count(max((puzzle.seed + 1 for puzzle in found), default=0))
    while lacking:
        print("Lacking:", dict(lacking), flush=True)
        # One a round, as the next would be its continuation.
        new = (puzzle for seed in seeds for puzzle in puzzles_in(game, seed, lacking))
        found.append(next(p for p in new if p.level in lacking or p.theme in lacking))
        lacking -= Counter([found[-1].level, found[-1].theme])
    found.sort(key=lambda puzzle: (LEVELS.index(puzzle.level), puzzle.turns))
    file.write_text("".join(f"{p.model_dump_json()}\n" for p in found), encoding="utf-8")


if __name__ == "__main__":
    main()
