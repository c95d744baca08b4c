import { useRef } from "preact/hooks";
import * as v from "valibot";
import { randomHex } from "../browser/random";
import { useStore, type Store } from "../browser/storage";
import type { Shuffle, State } from "../wire/messages";

const MOST_KEPT = 200;

/** What this browser saw of a deal before its secret was shown: docs/library/fair-deals.md. */
const Witness = v.object({
  commitment: v.string(),
  /** What it added, for each person who plays on it. */
  added: v.array(v.string()),
  /** What all the seats had added, as it was told during the round. */
  sealed: v.optional(v.array(v.nullable(v.string()))),
});
export type Witness = v.InferOutput<typeof Witness>;

const witnessed = (store: Store) => store.readList("deals", Witness);

export const findWitness = (store: Store, commitment: string) =>
  witnessed(store).find((deal) => deal.commitment === commitment);

function note(store: Store, commitment: string, amend: (was: Witness) => Witness) {
  const deal = amend(findWitness(store, commitment) ?? { commitment, added: [] });
  const others = witnessed(store).filter((other) => other.commitment !== commitment);
  store.write("deals", [deal, ...others].slice(0, MOST_KEPT));
}

/** Gives a function that takes each state, and returns this person's part in a deal when due. */
export function useShuffles(): (state: State) => Shuffle | null {
  const store = useStore();
  const done = useRef(new Set<string>()).current;
  const isFirst = (key: string) => !done.has(key) && Boolean(done.add(key));

  return ({ you, round, evening, change }) => {
    const { commitment, status, shufflers } = evening;
    if (status === "playing" && round?.commitment && isFirst(round.commitment)) {
      note(store, round.commitment, (was) => ({ sealed: round.randomness, ...was }));
    }
    const due = status === "gathering" || status === "between";
    if (!due || !commitment || you === null || shufflers.includes(you)) return null;
    // What was sent on an earlier connection may have been lost with it.
    if (!isFirst(`${commitment} ${you}`) && change) return null;
    const randomness = randomHex();
    note(store, commitment, (was) => ({ ...was, added: [...was.added, randomness] }));
    return { type: "shuffle", commitment, randomness };
  };
}
