// What the rest of the page shows of solo play. All else here is fetched when it is first needed.
import { useEffect, useRef } from "preact/hooks";
import { useStore } from "../browser/storage";
import { isOutOfTurn } from "../table/scene";
import { lazy } from "../ui/lazy";
import { amendTicket, findTicket } from "../visit/tickets";
import { useVisit } from "../visit/visit";
import type { Evening, Replay, Review, ServerInfo, State } from "../wire/messages";
import { rungAt } from "./ladder";

/** The screen for the paths below `solo/`. */
export const SoloScreen = lazy(
  async () => (await import("./SoloScreen")).SoloScreen,
  "solo",
  "cast",
  "coach",
  "course",
);
/** The screen for a solo table that has no round on it, and deals no other. */
export const SoloDropped = lazy(async () => (await import("./Dropped")).Dropped, "solo");
const Goal = lazy(async () => (await import("./Goal")).Goal, "solo", "coach");
const LetGo = lazy(async () => (await import("./LetGo")).LetGo, "coach");
const SecondTry = lazy(async () => (await import("./SecondTry")).SecondTry, "solo");
const Afterwards = lazy(async () => (await import("./Afterwards")).Afterwards, "solo", "cast");

/** What a table is for, if it is for one thing alone: its game, rules and bots then stay. */
export function soloPurpose(server: ServerInfo, evening: Evening) {
  const { origin } = evening;
  if (origin === "daily" || origin === "puzzle" || origin === "mistake") return origin;
  return rungAt(server, evening) ? "ladder" : undefined;
}

/** Whether such a table's own ending says what comes next, in place of another round there. */
export function endsItself(server: ServerInfo, { evening, you }: State) {
  const purpose = soloPurpose(server, evening);
  return purpose === "ladder" ? evening.match?.winners?.includes(you ?? 0) : purpose !== undefined;
}

export const isAlone = ({ round, evening, seat, you }: State) =>
  seat !== null &&
  evening.people.every(({ id, bot }) => bot !== null || id === you || !round?.seats.includes(id));

/** A puzzle ends as soon as it is solved or missed. Its table then stays as it was. */
export function useShownState(state: State): State {
  const settled = useRef<State>(undefined);
  const outcome = state.round?.scenario?.goal?.outcome ?? "open";
  if (outcome === "open" || outcome === "right") settled.current = undefined;
  else settled.current ??= { ...state, ask: null, legal: [] };
  return settled.current ?? state;
}

/** Keeps the player's progress at a table, and shows a puzzle's goal under it. */
export function SoloStrip() {
  const store = useStore();
  const { table, state, server } = useVisit();
  const { kind, goal } = state.round?.scenario ?? {};
  const alone = isAlone(state);
  const solved = goal?.outcome === "solved";
  const ranked = state.ranking !== null;
  // The first state of a match counts too: the ladder goes on with it.
  const news = alone && (ranked || solved || kind === "daily" ? state.seq : state.round?.number);
  useEffect(() => {
    if (news) void import("./noting").then((it) => it.noteState(store, server, table, state));
    // eslint-disable-next-line react-hooks/exhaustive-deps -- a state is noted only if it is news
  }, [news, ranked, store, table]);
  const spent = Boolean(goal) || (ranked && endsItself(server, state) === true);
  useEffect(() => {
    // The home page then offers another table to go on with.
    if (spent) amendTicket(store, table, () => ({ over: true }));
  }, [store, table, spent]);
  // Only the first chance to cut in waits for the player.
  const firstAsk = useRef(state.ask).current;
  const held = (kind === "again" || kind === "mistake") && state.ask === firstAsk;
  if (!alone) return null;
  if (held && isOutOfTurn(state)) return <LetGo />;
  return goal ? <Goal goal={goal} /> : kind === "daily" && !ranked && <SecondTry />;
}

/** Shows feats under the ranking, and the day's result or the rating. */
export function SoloEnding() {
  const { state } = useVisit();
  const kind = state.round?.scenario?.kind ?? "plain";
  return isAlone(state) && ["daily", "plain"].includes(kind) ? <Afterwards /> : null;
}

/** Keeps the mistakes of a review that was opened from one's own seat at `table`. */
export function useMistakes(
  name: string,
  replay: Replay,
  review: Review | undefined,
  table: string | undefined,
  seat = -1,
) {
  const store = useStore();
  const whole = typeof review?.seats[seat]?.loss === "number";
  useEffect(() => {
    const own = table && findTicket(store, table).tokens.length === 1 && !replay.seats[seat]?.bot;
    if (!own || !review || !whole) return;
    void import("./noting").then(({ noteMistakes }) =>
      noteMistakes(store, name, replay, review, seat),
    );
    // eslint-disable-next-line react-hooks/exhaustive-deps -- once this seat's review is whole
  }, [store, name, whole]);
}
