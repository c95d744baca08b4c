import { useState } from "preact/hooks";
import * as v from "valibot";
import { address } from "../browser/address";
import { useStore, type Store } from "../browser/storage";
import { usePlay } from "../visit/play";
import type { Evening, Refusal, ServerInfo } from "../wire/messages";
import { sayError } from "../words/errors";
import { useWords } from "../words/words";
import { MATCH_ROUNDS, rungAt, type Rung } from "./ladder";
import { goBackTo } from "./starting";

const keyOf = (game: string) => `ladder-table ${game} ${address("").pathname}`;

/** The match of a game's ladder that this device has left half-way. */
export const begunMatch = (store: Store, game: string) =>
  store.readFields(keyOf(game), { table: v.string(), rung: v.number() });

/** Notes the rung that a table's match is for. With none, the match is over or given up. */
export function noteBegunMatch(store: Store, game: string, table: string, rung?: number) {
  if (rung !== undefined) store.write(keyOf(game), { table, rung });
  else if (begunMatch(store, game).table === table) store.write(keyOf(game), {});
}

/** Starts a rung's match under the player's own rules, or goes on with it. */
export function useClimb(server: ServerInfo) {
  const say = useWords();
  const store = useStore();
  const { play } = usePlay(server);
  const [refusal, setRefusal] = useState<Refusal>();

  async function climb(game: string, { number, opponents }: Rung) {
    const goesOn = (evening: Evening) =>
      ["playing", "between"].includes(evening.status) &&
      evening.game === game &&
      !evening.match?.winners &&
      rungAt(server, evening)?.number === number;
    const back = await goBackTo(store, begunMatch(store, game).table, goesOn);
    if (back) return back === true ? undefined : back;
    const bots = opponents.map(({ key }) => key);
    return play(game, { bots, options: { match: { rounds: MATCH_ROUNDS } } });
  }

  return {
    problem: refusal && sayError(say, refusal),
    climb: (game: string, rung: Rung) => void climb(game, rung).then(setRefusal),
  };
}
