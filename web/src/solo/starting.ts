import { useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { address, go } from "../browser/address";
import { useStore, type Store } from "../browser/storage";
import { recall } from "../house-rules/remembered";
import { findTicket, keepTicket } from "../visit/tickets";
import { isPassing, request } from "../wire/api";
import { useIdempotentPost } from "../wire/idempotent";
import type { Admission, Evening, Puzzles, Refusal } from "../wire/messages";
import { sayError } from "../words/errors";
import { useWords } from "../words/words";
import { findDay } from "./days";
import { readProgress, rewindDay, type Mistake, type Progress } from "./progress";

/** A server and a pocket edition can share the progress, but each has its own replays. */
const MISSING = `missing-replays ${address("").pathname}`;
const MOST_MISSING = 200;

/** The unsolved mistakes whose rounds this host may have. */
export function openMistakes(store: Store, { mistakes }: Progress) {
  const missing = store.readList(MISSING, v.string());
  return mistakes.filter(({ solved, replay }) => !solved && !missing.includes(replay));
}

const IN_THE_COURSE = 4;

/** The easiest puzzles that show a theme. */
export const coursePuzzles = (puzzles: Puzzles, game: string, theme?: string) =>
  (puzzles.games[game] ?? []).filter((puzzle) => puzzle.theme === theme).slice(0, IN_THE_COURSE);

/** The first unsolved puzzle after `name`: in its theme of the course if it is there, or else of all. */
export function nextPuzzle(puzzles: Puzzles, progress: Progress, game: string, name = "") {
  const solved = new Set(progress.puzzles.map(({ id }) => id));
  const all = puzzles.games[game] ?? [];
  const after = all.findIndex((puzzle) => puzzle.name === name) + 1;
  const course = coursePuzzles(puzzles, game, all[after - 1]?.theme);
  const fellows = course.some((puzzle) => puzzle.name === name) ? course : [];
  const open = [...fellows, ...all.slice(after), ...all.slice(0, after)];
  return open.find((puzzle) => puzzle.name !== name && !solved.has(`${game} ${puzzle.name}`));
}

/** Goes back to a table of this device, if it still `fits`. Says why, if that cannot be known. */
export async function goBackTo(store: Store, table = "", fits: (evening: Evening) => boolean) {
  if (findTicket(store, table).tokens.length === 0) return false;
  const { value, error } = await request<Evening>(`api/tables/${table}`);
  if (isPassing(error)) return error;
  if (!value || !fits(value)) return false;
  go(`t/${table}`);
  return true;
}

const holdsItsDeal = ({ origin, status, rounds }: Evening) =>
  origin === "daily" && status === (rounds ? "between" : "playing");

/** Each of these opens a scenario's table, and goes there. */
export function useSoloStart() {
  const say = useWords();
  const store = useStore();
  const post = useIdempotentPost();
  const busy = useRef(false);
  const [refusal, setRefusal] = useState<Refusal>();

  /** Starts a table, and then stays busy until the screen goes, so a second tap opens no other. */
  function once(start: () => Promise<Refusal | undefined>) {
    if (busy.current) return;
    busy.current = true;
    void start().then((error) => {
      busy.current = !error;
      setRefusal(error);
    });
  }

  async function open(path: string, wanted: object) {
    const name = store.readText("name").trim() || say("default-name");
    const options = { polite: recall(store).options.polite === true };
    const { value, error } = await post<Admission>(path, { ...wanted, name, options });
    if (error) return error;
    keepTicket(store, value);
    go(`t/${value.table}`);
  }

  /** A deal that was left half-way goes on where it was: at its table, or else from its moves. */
  async function daily(game: string, date: string): Promise<Refusal | undefined> {
    const begun = findDay(readProgress(store).days, game, date);
    const back = await goBackTo(store, begun?.table, holdsItsDeal);
    if (back) return back === true ? undefined : back;
    const moves = begun?.moves ?? [];
    const error = await open("api/solo/tables", { kind: "daily", game, label: date, moves });
    // Another release's bots may answer otherwise. The deal then goes on from where they part.
    const parted = /^moves\.?(\d*)$/.exec(String(error?.details.field));
    if (!begun || !parted || moves.length === 0) return error;
    rewindDay(store, begun.id, parted[1] ? Number(parted[1]) : moves.length - 1);
    return daily(game, date);
  }

  async function mistake({ replay, moves, best }: Mistake) {
    const error = await open(`api/replays/${replay}/tables`, { moves, answer: best });
    if (error?.code === "unknown-replay") {
      store.write(MISSING, [...store.readList(MISSING, v.string()), replay].slice(-MOST_MISSING));
    }
    return error;
  }

  const gone = refusal?.code === "unknown-replay";
  return {
    problem: refusal && (gone ? say("mistakes.gone") : sayError(say, refusal)),
    daily: (game: string, date: string) => once(() => daily(game, date)),
    puzzle: (game: string, label: string) =>
      once(() => open("api/solo/tables", { kind: "puzzle", game, label })),
    mistake: (one: Mistake) => once(() => mistake(one)),
  };
}
