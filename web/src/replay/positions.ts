import { useRef, useState } from "preact/hooks";
import { withSuits } from "../cards/card";
import type { Layout } from "../table/layout";
import { handOf, type Places, type Snapshot, type View } from "../table/scene";
import { useAnswer } from "../wire/api";
import type { Position, Replay } from "../wire/messages";
import type { Cursor } from "./cursor";

/** How many positions the server sends at once. */
const PAGE = 100;
const MOVES_READ_BACK = 12;

function opened(layout: Layout, snapshot: Snapshot, position: Position, replay: Replay) {
  if (!position.hands) return undefined;
  const lying = layout.places(snapshot);
  const open: Places = {};
  for (const { seat, cards, suits } of position.hands) {
    const hand = handOf(seat);
    if (seat !== snapshot.view.seat && lying[hand]?.length) open[hand] = withSuits(cards, suits);
    replay.seats[seat]?.face_down.forEach((card, index) => {
      const place = layout.faceDown?.(seat)[index];
      if (place && lying[place]) open[place] = [card];
    });
  }
  return open;
}

/** The table after `step` moves. Unless it `follows` on, its log reads a few moves back. */
export function snapshotOf(
  at: (step: number) => Position | undefined,
  step: number,
  follows: boolean,
  { dealer, movers }: Pick<Replay, "dealer" | "movers">,
): Snapshot | undefined {
  const position = at(step);
  const told = Array.from({ length: follows ? 1 : MOVES_READ_BACK }, (_, back) => step - back);
  return (
    position && {
      ...{ id: String(step), follows, dealer, ask: null, legal: [], unswept: [] },
      view: position.view as unknown as View,
      suits: position.suits,
      events: told.reverse().flatMap((n) => (n < 0 ? [] : (at(n)?.events ?? []))),
      deciding: movers.slice(step, step + 1),
    }
  );
}

/** The position under the cursor. While its page is on the way, it is the one shown before. */
export function useSnapshot(name: string, replay: Replay, layout: Layout, cursor: Cursor) {
  const { step, seat, open, last } = cursor;
  const [pages, setPages] = useState(new Map<string, Position[]>());
  const shown = useRef<Snapshot>(undefined);
  const pathOf = (n: number) =>
    `api/replays/${name}/positions?seat=${seat}&open=${open}&start=${n - (n % PAGE)}`;
  const at = (n: number) => pages.get(pathOf(n))?.[n % PAGE];
  const missing = [step, Math.min(last, step + PAGE / 4)].map(pathOf).find((p) => !pages.has(p));
  const { value: page, error } = useAnswer<Position[]>(missing ?? null);
  if (missing && page) setPages(new Map(pages).set(missing, page));

  const [position, id] = [at(step), `${seat} ${open} ${step}`];
  if (position && shown.current?.id !== id) {
    const follows = cursor.follows && shown.current?.id === `${seat} ${open} ${step - 1}`;
    const snapshot = snapshotOf(at, step, follows, replay);
    shown.current = snapshot && {
      ...{ ...snapshot, id },
      open: opened(layout, snapshot, position, replay),
    };
  }
  return { snapshot: shown.current, error };
}
