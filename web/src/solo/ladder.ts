// A rung of the ladder is an ordinary table: a short match against neighbours in the cast.
import { LEVELS } from "../visit/levels";
import type { CastMember, Evening, ServerInfo } from "../wire/messages";
import type { Played, Progress } from "./progress";

export const MATCH_ROUNDS = 3;
const OPPONENTS = 2;
// Before there was a ladder, so many rounds that beat this share of the bots earned the next level.
const RUN = 5;
const EARNED_AT = 0.7;

export interface Rung {
  /** Its place on the ladder, from 0. */
  number: number;
  /** The strongest at its table, whom it is named after. */
  rival: CastMember;
  /** Weakest first. */
  opponents: CastMember[];
}

export const ratingOf = (member: CastMember, game: string) => member.ratings[game] ?? 0;

/** The rungs that this host can seat, lowest first. */
export function rungsOf({ cast, games }: ServerInfo, game: string): Rung[] {
  const size = Math.max(OPPONENTS, (games[game]?.fewest ?? 0) - 1);
  const ranked = cast.filter(({ ratings }) => game in ratings);
  ranked.sort((a, b) => ratingOf(a, game) - ratingOf(b, game));
  return ranked
    .slice(size - 1)
    .map((rival, number) => ({ number, rival, opponents: ranked.slice(number, number + size) }));
}

/** The rung that a table is set up for, if any. */
export function rungAt(server: ServerInfo, { game, options, people }: Evening) {
  const length = options.match && "rounds" in options.match && options.match.rounds;
  const bots = people.flatMap(({ bot }) => bot ?? []).sort();
  if (length !== MATCH_ROUNDS || people.length !== bots.length + 1) return;
  const keysOf = (rung: Rung) => rung.opponents.map(({ key }) => key).sort();
  return rungsOf(server, game).find((rung) => keysOf(rung).join() === bots.join());
}

/** The share of the opponents that were beaten, from 0 to 1. */
export const beaten = ({ place, players }: Played) => (players - place) / (players - 1);

const summaryOf = ({ summaries }: Progress, game: string) =>
  summaries.find(({ id }) => id === game);

/** The strongest level that rounds from before the ladder had outgrown. */
export function outgrownLevel(progress: Progress, game: string) {
  const earlier = progress.rounds.filter((round) => round.game === game && !round.opponents);
  return LEVELS.filter((level) => {
    const shares = earlier.filter((round) => round.level === level).map(beaten);
    const sumFrom = (start: number) => shares.slice(start, start + RUN).reduce((a, b) => a + b);
    const earned = shares.slice(RUN - 1).some((_, start) => sumFrom(start) >= RUN * EARNED_AT);
    return earned || level === summaryOf(progress, game)?.outgrown;
  }).at(-1);
}

/** How many rungs the player's matches have put behind them. It can be more than this host has. */
export function climbed(progress: Progress, game: string) {
  const won = progress.matches.filter((match) => match.game === game && match.won);
  return Math.max(summaryOf(progress, game)?.climbed ?? 0, ...won.map(({ rung }) => rung + 1));
}

/** A game's ladder as it stands. At the top, the last rung is the one to play again. */
export function ladderOf(server: ServerInfo, progress: Progress, game: string) {
  const rungs = rungsOf(server, game);
  const outgrown = LEVELS.indexOf(outgrownLevel(progress, game) ?? "");
  const above = rungs.findIndex(({ rival }) => LEVELS.indexOf(rival.level) > outgrown);
  const won = Math.max(climbed(progress, game), above < 0 ? rungs.length - 1 : above);
  return { rungs, won, next: rungs[won] ?? rungs.at(-1), finished: won >= rungs.length };
}

/** The game that the player last played alone. */
export const latestGame = ({ games }: ServerInfo, { rounds }: Progress) =>
  [rounds.at(-1)?.game ?? "", ...Object.keys(games)].find((game) => game in games) ?? "";
