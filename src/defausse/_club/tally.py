"""A club's finished rounds, and the running sums that are made of them.

The sums spare a request the reading of every round, and can always be made again from the rounds.
"""

from collections import defaultdict
from collections.abc import Iterable
from statistics import fmean

from pydantic import BaseModel, ConfigDict

from defausse._club.ratings import Rating, rated
from defausse._table.seating import seating_of
from defausse._table.values import IN_A_BROWSER, Score, Value

HAT = "hat"
ALL_GAMES = ""


class Player(Value):
    member: int | None
    name: str | None = None  # of a guest or a bot; the club has its members'


class Placing(Player):
    person: int | None = None  # at the evening's table
    seat: int
    bot: str | None = None
    program: bool = False
    stand_in: bool = False
    left: bool = False  # by choice, during the round
    rating: int | None = None  # a member's, after the round

    @property
    def is_rated(self) -> bool:
        """A stand-in's play says nothing of its person, unless they walked out on that hand."""
        return not self.program and (self.left or not self.stand_in)


class ClubRound(Value):
    round: int
    evening: int
    season: int
    game: str
    played_at: int
    table: str
    number: int  # at that table, under which its record is kept
    places: list[Placing]  # best first
    winners: list[Player] | None = None  # of a match that ended with it


class _Sum(BaseModel):
    model_config = ConfigDict(defer_build=IN_A_BROWSER)


class Total(_Sum):
    score: Score = Score()
    matches: int = 0  # won
    evenings: int = 0
    last_evening: int = 0
    first_at: int = 0
    last_at: int = 0


class Totals(_Sum):
    """Each member's sums over some rounds, for each game and for `ALL_GAMES`."""

    games: dict[str, dict[int, Total]] = {}

    @staticmethod
    def of(rounds: Iterable[ClubRound]) -> "Totals":
        totals = Totals()
        for round in rounds:
            totals.count(round)
            totals.count_match(round)
        return totals

    def count(self, round: ClubRound) -> None:
        ranking = [place.seat for place in round.places]
        for place in round.places:
            for total in self._of(place.member, round.game):
                total.score = total.score.after(place.seat, ranking)
                total.evenings += total.last_evening != round.evening
                total.last_evening, total.last_at = round.evening, round.played_at
                total.first_at = total.first_at or round.played_at

    def count_match(self, round: ClubRound) -> None:
        for winner in round.winners or ():
            for total in self._of(winner.member, round.game):
                total.matches += 1

    def _of(self, member: int | None, game: str) -> list[Total]:
        if member is None:
            return []
        by_member = (self.games.setdefault(key, {}) for key in (ALL_GAMES, game))
        return [sums.get(member) or sums.setdefault(member, Total()) for sums in by_member]


class Reign(_Sum):
    """A member's rounds with one honour: the hat, or a title."""

    rounds: int = 0
    longest: int = 0
    run: int = 0  # the rounds in a row up to `latest`
    since: int = 0  # when that run began
    latest: int = 0


class Feats(_Sum):
    """What a member has done in one game."""

    beaten: dict[int, int] = {}  # how often they finished ahead of each other member
    reigns: dict[str, Reign] = {}
    leaps: int = 0  # from the last place to the first, in one round
    last_in: int = 0  # the latest round in which they came last


class Tally(_Sum):
    rounds: int = 0
    latest_evening: int | None = None  # at which a round was finished
    latest_rounds: dict[str, int] = {}  # for each game
    all_time: Totals = Totals()
    season: int = 1
    this_season: Totals = Totals()
    ratings: dict[str, dict[str, Rating]] = {}  # by game, then by a member's number or a bot's name
    feats: dict[str, dict[int, Feats]] = {}  # by game, then by member
    hat: int | None = None
    titles: dict[int, str] = {}  # from the last round that gave any, the highest first
    titled_game: str | None = None
    titled_evening: int = 0

    def count(self, round: ClubRound) -> ClubRound:
        """Adds a round to every sum. Returns it with the ratings that it leads to."""
        if round.season != self.season:
            self.season, self.this_season = round.season, Totals()
        self.all_time.count(round)
        self.this_season.count(round)
        self.count_match(round)
        self._award_honours(round)
        self.rounds = self.latest_rounds[round.game] = round.round
        self.latest_evening = round.evening
        return self._rate(round)

    def count_match(self, round: ClubRound) -> None:
        """Counts the match that the latest round ended, which can be told after that round."""
        self.all_time.count_match(round)
        self.this_season.count_match(round)

    def _rate(self, round: ClubRound) -> ClubRound:
        ratings = self.ratings.setdefault(round.game, {})
        # Nothing is known of a guest, so each is rated afresh. Bots of one name share a rating.
        keys = [str(place.member or place.bot or "") for place in round.places if place.is_rated]
        outcomes = defaultdict(list)
        if len(keys) > 1:
            before = [ratings.get(key) or Rating() for key in keys]
            for key, outcome in zip(keys, rated(before), strict=True):
                outcomes[key].append(outcome)
        for key, seats in outcomes.items():
            if key and len(outcomes) > 1:
                mu, sigma = fmean(seat.mu for seat in seats), fmean(seat.sigma for seat in seats)
                ratings[key] = Rating(mu=mu, sigma=sigma, rounds=seats[0].rounds)
        places = [
            place.replace(rating=ratings.setdefault(str(place.member), Rating()).points)
            if place.member
            else place
            for place in round.places
        ]
        return round.replace(places=places)

    def _award_honours(self, round: ClubRound) -> None:
        ranking = [place.member for place in round.places]
        honours = seating_of(round.game).honours(len(ranking))
        previous = self.latest_rounds.get(round.game)
        if HAT in honours:
            self.hat = ranking[honours.index(HAT)]
        if gives_titles := any(honour not in (None, HAT) for honour in honours):
            self.titles = {m: h for m, h in zip(ranking, honours, strict=True) if m and h}
            self.titled_game, self.titled_evening = round.game, round.evening
        by_member = self.feats.setdefault(round.game, {})
        for nth, (member, honour) in enumerate(zip(ranking, honours, strict=True)):
            if member is None:
                continue
            feats = by_member.get(member) or by_member.setdefault(member, Feats())
            for beaten in filter(None, ranking[nth + 1 :]):
                feats.beaten[beaten] = feats.beaten.get(beaten, 0) + 1
            feats.leaps += gives_titles and nth == 0 and feats.last_in == previous
            if nth == len(ranking) - 1:
                feats.last_in = round.round
            if honour:
                reign = feats.reigns.setdefault(honour, Reign())
                if reign.latest != previous:
                    reign.run, reign.since = 0, round.played_at
                reign.rounds, reign.run, reign.latest = reign.rounds + 1, reign.run + 1, round.round
                reign.longest = max(reign.longest, reign.run)
