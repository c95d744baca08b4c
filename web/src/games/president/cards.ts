import { backs, withSuits } from "../../cards/card";
import { DEALING, shouted } from "../../table/beats";
import { eventCards, handOf, hands } from "../../table/scene";
import type { Beat, Carry, Places, Snapshot } from "../../table/scene";
import type { Event } from "../../wire/messages";
import { takenBy, type PresidentView } from "./view";

/** The pack has no number in the view, and only needs to look thick. */
const PACK = backs(9);

export function places(snapshot: Snapshot<PresidentView>): Places {
  const { view, suits, unswept } = snapshot;
  const sets = [
    ...unswept.map((set) => withSuits(set.cards, set.suits)),
    ...view.trick.map((set, index) => withSuits(set.cards, suits.trick[index])),
  ];
  const all: Places = {
    ...hands(snapshot),
    top: sets.at(-1),
    beaten: sets.slice(0, -1).flat(),
  };
  if (view.phase !== "offer") return all;
  view.seats.forEach(({ taken }, seat) => {
    all[takenBy(seat)] = withSuits(taken, suits.seats[seat]?.taken);
    all[handOf(seat)] = [];
  });
  return { ...all, stock: PACK, offer: withSuits(view.offer, suits.offer) };
}

export const undealt = (): Places => ({ stock: PACK });

export function beats(event: Event, lying: Places, next: Snapshot<PresidentView>): Beat[] {
  const { seat } = event;
  const hand = handOf(seat);
  const cards = eventCards(event);
  const all = (from: string, to: string): Carry => ({ cards: lying[from] ?? [], from, to });
  const sweep = [all("beaten", "swept"), all("top", "swept")];

  switch (event.type) {
    case "offer":
      return [{ carries: [{ cards, from: "stock", to: "offer" }], hold: 1000 }];
    case "refuse":
      return [{ carries: [all("offer", "stock")], shout: { id: "shout-refuse", seat }, hold: 750 }];
    case "take":
      return [{ carries: [all("offer", takenBy(seat))], hold: 850 }];
    case "deal": {
      const dealt = { cards, from: "stock", to: hand };
      return [{ ...DEALING, carries: [dealt, all(takenBy(seat), hand)] }];
    }
    case "tribute":
    case "give": {
      const carries = [{ cards, from: hand, to: handOf(event.to) }];
      return [{ carries, shout: { id: `shout-${event.type}`, seat }, hold: 1200 }];
    }
    case "play": {
      const laid = { cards, from: hand, to: "top" };
      // The lead clears a trick that nobody swept (P15).
      const leads = lying.top?.length && next.view.trick.length === 1 && event === next.events[0];
      const cleared = leads ? sweep : [{ ...all("top", "beaten"), still: true }];
      return [{ carries: [...cleared, laid], hold: 620 }];
    }
    case "trick": {
      const won = { shout: { id: "shout-trick", seat }, hold: 800 };
      return next.unswept.length > 0 ? [won] : [won, { ...won, carries: sweep, hold: 520 }];
    }
    default:
      return shouted(event);
  }
}
