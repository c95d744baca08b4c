// What a table's state adds to the progress. Noting it twice changes nothing.
import type { Store } from "../browser/storage";
import { LEVELS } from "../visit/levels";
import { findPerson } from "../visit/visit";
import type { Replay, Review, ServerInfo, State } from "../wire/messages";
import { noteBegunMatch } from "./climbing";
import { dayId, findDay, today } from "./days";
import { ladderOf, MATCH_ROUNDS, ratingOf, rungAt } from "./ladder";
import { addProgress, readProgress, startsWith } from "./progress";
import type { Day, Match, Played, Progress } from "./progress";
import { memberFor } from "./rating";

/** A smaller loss, in places, makes a poor puzzle. */
const WORTH_A_PUZZLE = 0.15;
/** A deal that was begun on its day may be finished this long after midnight. */
const GRACE = 3 * 3600_000;

/** A round's id. It can be saved to a file, so it cuts the table's id, which is an invitation. */
export const roundId = (table: string, number: number) => `${table.slice(0, 8)} ${number}`;

/** Whether a daily deal's table holds the first try, and not one that has gone on elsewhere. */
export function isFirstTry(day: Day | undefined, table: string, moves: string[]) {
  return day?.table === table || (!day?.place && startsWith(moves, day?.moves));
}

function dayOf(progress: Progress, table: string, { round, ranking, seat }: State): Day[] {
  if (round?.scenario?.kind !== "daily") return [];
  const { game, seats, scenario } = round;
  const { label: date, moves } = scenario;
  const begun = findDay(progress.days, game, date);
  if (!isFirstTry(begun, table, moves)) return [];
  const late = begun ? begun.late === true || date < today(Date.now() - GRACE) : date < today();
  const result = ranking ? { place: ranking.indexOf(seat ?? -1) + 1 } : { place: 0, moves };
  return [{ id: dayId(game, date), game, date, players: seats.length, late, table, ...result }];
}

function roundOf(server: ServerInfo, table: string, state: State): Played[] {
  const { round, ranking, seat, evening } = state;
  const own = evening.history.at(-1)?.places.find((place) => place.seat === seat);
  if (!round || !ranking || round.scenario || !own || own.stand_in) return [];
  const bots = ranking
    .filter((other) => other !== seat)
    .flatMap(
      (other) => memberFor(server, findPerson(evening, round.seats[other])?.bot ?? "") ?? [],
    );
  const level = LEVELS.find((level) => bots.some((bot) => bot.level === level));
  if (!level || bots.length < ranking.length - 1) return [];
  const { game, number } = round;
  const opponents = bots.map((bot) => ratingOf(bot, game));
  const result = { players: ranking.length, place: ranking.indexOf(own.seat) + 1, opponents };
  return [{ id: roundId(table, number), at: Date.now(), game, level, ...result }];
}

function matchOf(server: ServerInfo, progress: Progress, table: string, state: State): Match[] {
  const { evening, you, ranking } = state;
  const { game, match, history, rounds } = evening;
  const rung = rungAt(server, evening)?.number;
  const ladder = ladderOf(server, progress, game);
  const played = history.slice(-MATCH_ROUNDS);
  const whole = match?.rounds === MATCH_ROUNDS && played.every((result) => result.game === game);
  if (!ranking || !match?.winners || !whole || rung === undefined || rung > ladder.won) return [];
  const result = {
    won: match.winners.includes(you ?? 0),
    swept: played.every(({ places }) => places[0]?.person === you),
    top: rung === ladder.rungs.length - 1,
  };
  return [{ id: roundId(table, rounds), at: Date.now(), game, rung, ...result }];
}

function solvedAt({ mistakes }: Progress, { round }: State): Partial<Progress> {
  if (round?.scenario?.goal?.outcome !== "solved" || round.hints.some(Boolean)) return {};
  const { kind, label } = round.scenario;
  if (kind === "puzzle") return { puzzles: [{ id: `${round.game} ${label}` }] };
  const own = mistakes.filter(({ id }) => id === label);
  return { mistakes: own.map((mistake) => ({ ...mistake, solved: true })) };
}

/** Adds a state to the progress of a player who is alone with bots. */
export function noteState(store: Store, server: ServerInfo, table: string, state: State) {
  const progress = readProgress(store);
  const { evening } = state;
  const rung = evening.match?.winners ? undefined : rungAt(server, evening)?.number;
  noteBegunMatch(store, evening.game, table, rung);
  addProgress(store, {
    days: dayOf(progress, table, state),
    rounds: roundOf(server, table, state),
    matches: matchOf(server, progress, table, state),
    ...solvedAt(progress, state),
  });
}

export function noteMistakes(
  store: Store,
  name: string,
  replay: Replay,
  review: Review,
  seat: number,
) {
  const mistakes = (review.seats[seat]?.costliest ?? []).flatMap((moves) => {
    const { loss, best, contrast } = review.moves[moves] ?? {};
    if (!best || !loss || loss < WORTH_A_PUZZLE) return [];
    const where = { id: `${name}-${moves}`, game: replay.game, replay: name, moves };
    return [{ ...where, best, loss, solved: false, theme: contrast?.theme }];
  });
  if (mistakes.length > 0) addProgress(store, { mistakes });
}
