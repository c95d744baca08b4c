import type { Event } from "../wire/messages";
import type { Beat } from "./scene";

const AT_A_SEAT = ["pass", "skip", "stop", "out", "foul"];
const FOR_ALL = ["reverse", "revolution", "stalemate"];

/** The events that move no card, and are shown by a word: `shout-<type>`. */
export function shouted({ type, seat }: Event): Beat[] {
  // The last cards stay in sight a moment, before the ranking covers them.
  if (type === "end") return [{ hold: 900 }];
  const id = `shout-${type}`;
  if (AT_A_SEAT.includes(type)) return [{ shout: { id, seat }, hold: type === "pass" ? 480 : 850 }];
  return FOR_ALL.includes(type) ? [{ shout: { id }, hold: 1200 }] : [];
}

/** The cards of a deal, which all fly in one beat. */
export const DEALING = { together: true, hold: 1200 };
