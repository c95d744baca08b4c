import { sayRanks } from "../cards/card";
import type { Sitter } from "../table/layout";
import { ranksIn, targetOf, verbOf } from "../table/moves";
import type { Reason } from "../wire/messages";
import type { Say } from "../words/words";

type Form = "advice" | "doing" | "deed" | "own-deed";
type Named = Pick<Sitter, "name">;

/** Words a move as `advice` ("Play a 7."), `doing` ("playing a 7") or a `deed` ("plays a 7"). */
export function sayMove(say: Say, form: Form, move: string, sitters: Named[]) {
  const verb = move.startsWith("pickup ") ? "pickup-with" : verbOf(move);
  const name = sitters[targetOf(move) ?? -1]?.name ?? "";
  const ids = { deed: `deed-${verb}`, "own-deed": `deed-${verb}.you` };
  const id = form === "advice" || form === "doing" ? `${form}.${verb}` : ids[form];
  return say(id, { cards: sayRanks(say, ranksIn(move)), name });
}

/** Nothing for a reason of the first release, which set a move against no other. */
export function sayReason(say: Say, reason: Reason | null | undefined, sitters: Named[]) {
  if (!reason) return "";
  const { code, count, other, other_count: rival } = reason;
  if (!other) return ["forced", "flip"].includes(code) ? say(`reason-${code}`) : "";
  return say(`reason-${code}`, { count, rival, other: sayMove(say, "doing", other, sitters) });
}

export const sayAdvice = (say: Say, move: string, reason: Reason | null, sitters: Named[]) =>
  `${sayMove(say, "advice", move, sitters)} ${sayReason(say, reason, sitters)}`;

/** Such as "0.4 places lost". */
export function sayPlaces(say: Say, lost: number) {
  const places = Number(Math.abs(lost).toFixed(Math.abs(lost) < 0.1 ? 2 : 1));
  return say(`places.${places === 0 ? "none" : lost > 0 ? "lost" : "won"}`, { places });
}
