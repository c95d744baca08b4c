import { RANKS } from "../cards/card";

/** A house rule as the editor offers it. A browser test holds these to the engine's. */
export interface Option {
  key: string;
  shape: "switch" | "choice" | "power" | "ranks" | "pair";
  values: (string | number)[];
}

const NO_JOKER = RANKS.slice(0, -1);

const toggle = (key: string): Option => ({ key, shape: "switch", values: [] });
const choice = (key: string, ...values: Option["values"]): Option => ({
  key,
  shape: "choice",
  values,
});
const power = (key: string): Option => ({ key, shape: "power", values: ["none", ...NO_JOKER] });

export const OPTIONS: Partial<Record<string, { common: Option[]; rare: Option[] }>> = {
  idiot: {
    common: [
      choice("goal", "not-last", "first-out"),
      choice("two", "again", "reset"),
      toggle("burner_plays_again"),
      power("lower_rank"),
      power("skip_rank"),
      power("transparent_rank"),
    ],
    rare: [
      power("reverse_rank"),
      { key: "no_finish_on", shape: "ranks", values: NO_JOKER },
      choice("opening", "call", "lowest", "left"),
      choice("decks", "auto", "fewest", 1, 2, 3),
      toggle("three_sixes_burn"),
      toggle("drawn_match"),
      toggle("last_with_face_up"),
      toggle("pickup_by_choice"),
      toggle("face_up_joins_pickup"),
      toggle("chance_card"),
    ],
  },
  president: {
    common: [
      choice("laps", "one", "many"),
      choice("equal", "no", "allowed", "skips", "ou-rien"),
      choice("two", "one-fewer", "highest", "closes", "single-closes"),
      choice("jokers", 2, 1, 0),
      toggle("four_closes"),
      toggle("revolution"),
    ],
    rare: [
      { key: "no_finish_on", shape: "ranks", values: RANKS },
      toggle("pass_locks_out"),
      toggle("offers"),
      { key: "exchange", shape: "pair", values: [0, 1, 2, 3] },
      choice("give_back", "choice", "lowest"),
      choice("first_round", "ranked", "neutral"),
      choice("leader", "president", "trou"),
      choice("decks", "auto", 1, 2, 3),
    ],
  },
};

/** The ranks that `key` cannot take, as a rank has one power at most. */
export function takenRanks(options: Option[], values: Record<string, unknown>, key: string) {
  const others = options.filter((option) => option.shape === "power" && option.key !== key);
  return ["2", "10", ...others.map((option) => values[option.key])].filter(
    (rank) => rank !== "none",
  );
}
