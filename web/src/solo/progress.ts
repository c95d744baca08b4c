import { useEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { Fields, validItems } from "../browser/shapes";
import { useStore, type Store } from "../browser/storage";

const KEY = "progress";
const MOST = 5000;
const MOST_MISTAKES = 200;

const Text = v.pipe(v.string(), v.maxLength(200));
const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Players = v.pipe(Count, v.maxValue(9));
const Rating = v.pipe(v.number(), v.integer(), v.minValue(-2000), v.maxValue(4000));

/** A round that was played alone against bots. */
const Played = v.pipe(
  v.object({
    /** The start of its table's id, and its number there. */
    id: Text,
    /** When it happened, in milliseconds since 1970. */
    at: Count,
    game: Text,
    /** That of the weakest bot. */
    level: Text,
    players: v.pipe(Players, v.minValue(2)),
    place: v.pipe(Count, v.minValue(1)),
    /** The bots' ratings, in the order in which they finished. Format 1 lacks them. */
    opponents: v.optional(v.array(Rating)),
  }),
  v.check(({ place, players }) => place <= players),
  v.check(({ opponents, players }) => !opponents || opponents.length === players - 1),
);

/** The first try at a deal of the day. */
const Day = v.pipe(
  v.object({
    /** The game and the date. */
    id: Text,
    game: Text,
    date: v.pipe(
      v.string(),
      v.isoDate(),
      v.check((date) => !isNaN(Date.parse(date))),
    ),
    players: Players,
    /** 0 until it is over. */
    place: Count,
    /** The player's own, until it is over. */
    moves: v.optional(v.array(Text)),
    /** Whether it was played after its day, and so adds nothing to a streak. */
    late: v.optional(v.boolean()),
    /** How many of a bot's plays of that seat ended in each place. */
    par: v.optional(v.array(Count)),
    /** Where this device last played it. It is an invitation, so no file gets it. */
    table: v.optional(Text),
  }),
  v.check(({ place, players }) => place <= players),
);

/** A finished match of the ladder. */
const Match = v.object({
  /** That of its last round. */
  id: Text,
  at: Count,
  game: Text,
  /** The rung of the ladder, from 0. */
  rung: Count,
  won: v.boolean(),
  /** Whether the player came first in every round. */
  swept: v.boolean(),
  /** Whether the ladder went no higher on that device. */
  top: v.boolean(),
});

const Mistake = v.object({
  /** The replay's name and the number of the move. */
  id: Text,
  game: Text,
  replay: Text,
  moves: Count,
  best: Text,
  loss: v.number(),
  solved: v.boolean(),
  /** The course's theme, if anything plain set the better move apart. */
  theme: v.optional(Text),
});

/** What a backup gives back in place of a game's rounds and matches. */
export const Summary = v.object({
  /** The game. */
  id: Text,
  /** The time of the last round that it covers. */
  until: Count,
  /** By level: rounds, wins, and the sum of the shares of bots beaten. */
  levels: v.record(Text, v.tuple([Count, Count, v.number()])),
  rating: v.optional(Rating),
  /** How many rungs of the ladder were won. */
  climbed: Count,
  /** The strongest level that rounds from before the ladder had outgrown. */
  outgrown: v.optional(Text),
  feats: v.array(Text),
});

export type Played = v.InferOutput<typeof Played>;
export type Day = v.InferOutput<typeof Day>;
export type Match = v.InferOutput<typeof Match>;
export type Mistake = v.InferOutput<typeof Mistake>;
export type Summary = v.InferOutput<typeof Summary>;
export type Progress = ReturnType<typeof sift>;

/** Keeps every entry that is whole. */
export function sift(found: unknown) {
  const parts = v.is(Fields, found) ? found : {};
  return {
    rounds: validItems(Played, parts.rounds),
    days: validItems(Day, parts.days),
    matches: validItems(Match, parts.matches),
    /** Those that are solved. */
    puzzles: validItems(v.object({ id: Text }), parts.puzzles),
    mistakes: validItems(Mistake, parts.mistakes),
    summaries: validItems(Summary, parts.summaries),
  };
}

export const readProgress = (store: Store) => sift(store.read(KEY));

export const startsWith = (moves: string[] = [], start: string[] = []) =>
  start.every((move, index) => move === moves[index]);

/** A try stands once it is over. Until then it gives way to a result, or to its own sequel. */
function firstTry(kept: Day, added: Day): Day {
  if (kept.place > 0) return { ...kept, par: kept.par ?? added.par };
  if (added.place > 0) return added;
  if (!startsWith(added.moves, kept.moves)) return kept;
  const level = startsWith(kept.moves, added.moves);
  return { ...added, table: added.table ?? (level ? kept.table : undefined) };
}

/** One entry for each id. `choose` settles which, where there are two. */
function merged<Entry extends { id: string }>(
  kept: Entry[],
  added: Entry[] = [],
  choose: (kept: Entry, added: Entry) => Entry = (first) => first,
) {
  const byId = new Map<string, Entry>();
  for (const entry of [...kept, ...added]) {
    const earlier = byId.get(entry.id);
    byId.set(entry.id, earlier ? choose(earlier, entry) : entry);
  }
  return [...byId.values()];
}

const inOrder = <Entry extends { at: number }>(entries: Entry[]) =>
  entries.sort((a, b) => a.at - b.at);

const watchers = new Set<() => void>();

function write(store: Store, progress: Progress) {
  const lasts = store.write(KEY, progress);
  for (const watcher of watchers) watcher();
  return lasts;
}

/** Starts from what is stored now, which another tab may have changed. False if it cannot last. */
export function addProgress(store: Store, added: Partial<Progress>): boolean {
  const kept = readProgress(store);
  const mistakes = merged(kept.mistakes, added.mistakes, (a, b) => (a.solved ? a : b));
  const progress: Progress = {
    rounds: inOrder(merged(kept.rounds, added.rounds)).slice(-MOST),
    days: merged(kept.days, added.days, firstTry).slice(-MOST),
    matches: inOrder(merged(kept.matches, added.matches)).slice(-MOST),
    puzzles: merged(kept.puzzles, added.puzzles).slice(-MOST),
    mistakes: mistakes.slice(-MOST_MISTAKES),
    summaries: merged(kept.summaries, added.summaries, (a, b) => (b.until > a.until ? b : a)),
  };
  return JSON.stringify(progress) === JSON.stringify(kept) ? store.works : write(store, progress);
}

/** Keeps only the first moves of an unfinished deal. */
export function rewindDay(store: Store, id: string, moves: number) {
  const kept = readProgress(store);
  const rewound = (day: Day) => ({ ...day, moves: day.moves?.slice(0, moves) });
  write(store, { ...kept, days: kept.days.map((day) => (day.id === id ? rewound(day) : day)) });
}

/** The progress, in step with what this tab and the others add to it. */
export function useProgress() {
  const store = useStore();
  const [progress, setProgress] = useState(() => readProgress(store));
  useEffect(() => {
    const reread = () => setProgress(readProgress(store));
    reread();
    watchers.add(reread);
    addEventListener("storage", reread);
    return () => {
      watchers.delete(reread);
      removeEventListener("storage", reread);
    };
  }, [store]);
  return progress;
}
