import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Event } from "../wire/messages";
import type { Layout } from "./layout";
import { carried, handOf, type Beat, type Places, type Snapshot } from "./scene";

const HOLD = 560;
const LOG_LENGTH = 60;
/** With more frames than this waiting, the oldest are dropped: the log still tells of them. */
const LONGEST_QUEUE = 100;

/** What is on screen at one moment. */
export interface Frame {
  /** While its events are being shown, the snapshot before them. */
  snapshot: Snapshot;
  places: Places;
  /** Null once the table is at rest. */
  beat: Beat | null;
  log: Event[];
}

const isDeal = (snapshot: Snapshot) => snapshot.follows && snapshot.events[0]?.n === 0;

const undealt = (layout: Layout, snapshot: Snapshot): Frame => ({
  snapshot: { ...snapshot, deciding: [] },
  places: layout.undealt(snapshot),
  beat: { hold: 200 },
  log: [],
});

const atRest = (layout: Layout, snapshot: Snapshot, log = snapshot.events): Frame => ({
  snapshot,
  places: { ...layout.places(snapshot), ...snapshot.open },
  beat: null,
  log,
});

/** The frames that lead from `shown` to `next`: one for each beat, then `next` at rest. */
function framesTo(layout: Layout, shown: Frame | null, next: Snapshot): Frame[] {
  const start = isDeal(next) ? undealt(layout, next) : shown;
  if (!start || !next.follows || start.snapshot.view.seat !== next.view.seat) {
    return [atRest(layout, next)];
  }
  const isHidden = (place: string) =>
    !next.open && /^(hand|stock)/.test(place) && place !== handOf(next.view.seat);
  const frames = isDeal(next) ? [start] : [];
  let { places, log } = start;
  for (const event of next.events) {
    log = [...log, event].slice(-LOG_LENGTH);
    for (let beat of layout.beats(event, places, next)) {
      places = carried(places, beat.carries ?? [], isHidden);
      if (beat.together && frames.at(-1)?.beat?.together) {
        const earlier = frames.pop()?.beat?.carries ?? [];
        beat = { ...beat, carries: [...earlier, ...(beat.carries ?? [])] };
      }
      frames.push({ snapshot: start.snapshot, places, beat, log });
    }
  }
  return [...frames, atRest(layout, next, log)];
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export const holdOf = (beat: Beat | null) => (beat ? (beat.hold ?? HOLD) : 0);

/**
 * Shows each snapshot's events in turn, however fast the snapshots come. `tempo` stretches time,
 * and 0 shows each position at once. `beforeFrame` runs while the old frame is still on screen.
 */
export function usePacing(
  layout: Layout,
  snapshot: Snapshot,
  tempo: number,
  beforeFrame: () => void,
): Frame {
  const [frame, setFrame] = useState(() => (isDeal(snapshot) ? undealt : atRest)(layout, snapshot));
  const line = useRef({ queue: [] as Frame[], last: null as Frame | null, timer: 0 }).current;
  const latest = useRef({ tempo, beforeFrame });
  latest.current = { tempo, beforeFrame };

  useLayoutEffect(() => {
    if (snapshot.id === line.last?.snapshot.id) return;
    const advance = () => {
      const { tempo, beforeFrame } = latest.current;
      const hurried = tempo === 0 || document.hidden;
      line.queue = line.queue.slice(hurried ? -1 : -LONGEST_QUEUE);
      const [first, ...others] = line.queue;
      line.queue = others;
      line.timer = first ? setTimeout(advance, holdOf(first.beat) * tempo) : 0;
      if (!first) return;
      beforeFrame();
      setFrame(first);
    };
    const frames = framesTo(layout, line.last, snapshot);
    line.last = frames.at(-1) ?? null;
    if (!snapshot.follows || isDeal(snapshot)) {
      clearTimeout(line.timer);
      Object.assign(line, { queue: [], timer: 0 });
    }
    line.queue.push(...frames);
    if (!line.timer) advance();
  }, [layout, snapshot, line]);

  useLayoutEffect(() => () => clearTimeout(line.timer), [line]);

  return frame;
}
