import type { RulesInForce } from "../wire/messages";

export type Values = RulesInForce["values"];
export type HouseRules = Pick<RulesInForce, "name" | "preset" | "values">;

const IDIOT_CARDS_EACH = 9;
const DECK = 52;

/** The keys of a rules file. With a `base`, only the options that differ from it. */
export function specOf({ name, preset, values }: HouseRules, base: Values = {}): Values {
  return { ...(name && { name }), preset, ...changesFrom(base, values) };
}

export const changesFrom = (base: Values, values: Values): Values =>
  Object.fromEntries(
    Object.entries(values).filter(([key, value]) => String(value) !== String(base[key])),
  );

/** How many of the `wanted` seats a table can open: Idiot with one deck cannot deal to all. */
export function seatsFor(game: string, values: Values | undefined, wanted = 0): number {
  const decks = game === "idiot" ? values?.decks : null;
  if (typeof decks !== "number") return wanted;
  return Math.min(wanted, Math.floor((decks * DECK) / IDIOT_CARDS_EACH));
}
