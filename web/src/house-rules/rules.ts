import type { RulesInForce } from "../wire/messages";

export type Values = RulesInForce["values"];
export type HouseRules = Pick<RulesInForce, "name" | "preset" | "values">;

/** The games that deal a fixed number of cards to each player, and so can run short. */
const DEALT_TO_EACH: Partial<Record<string, number>> = { idiot: 9 };
const DECK = 52;

/** The keys of a rules file. With a `base`, only the options that differ from it. */
export function specOf({ name, preset, values }: HouseRules, base: Values = {}): Values {
  return { ...(name && { name }), preset, ...changesFrom(base, values) };
}

export const changesFrom = (base: Values, values: Values): Values =>
  Object.fromEntries(
    Object.entries(values).filter(([key, value]) => String(value) !== String(base[key])),
  );

/** How many of the `wanted` seats the cards can serve. */
export function seatsFor(game: string, values: Values | undefined, wanted = 0): number {
  const each = DEALT_TO_EACH[game];
  if (!each || typeof values?.decks !== "number") return wanted;
  return Math.min(wanted, Math.floor((values.decks * DECK) / each));
}
