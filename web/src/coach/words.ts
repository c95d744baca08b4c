import { sayRanks } from "../cards/card";
import { ranksIn, verbOf } from "../table/decision";
import type { Reason } from "../wire/messages";
import type { Say } from "../words/words";

/** As `advice` ("Play a 7.") or as a `deed` ("plays a 7"). */
export function sayMove(say: Say, form: "advice" | "deed", move: string) {
  const verb = move.startsWith("pickup ") ? "pickup-with" : verbOf(move);
  return say(`${form}.${verb}`, { cards: sayRanks(say, ranksIn(move)) });
}

export const sayAdvice = (say: Say, move: string, { code, count, cards }: Reason) =>
  `${sayMove(say, "advice", move)} ${say(`reason-${code}`, { count, cards: sayRanks(say, cards) })}`;
