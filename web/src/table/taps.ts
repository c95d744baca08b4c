import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isOutOfTurn, type Snapshot } from "./scene";

/** A press this soon (ms) after a change, or after a press this near (px), was aimed before it. */
const [SOON, NEAR] = [400, 40];
/** How many milliseconds a player goes on reaching for what has gone, and then reads why. */
const [REACHING, TOLD_FOR] = [1200, 3000];

const MOVES = ".cloth, .hand, .actions, [data-hurry]";
const SWEEPING = ".laid, .demand";

/** The message that says why a press did nothing. */
type Reason = "too-late" | "just-changed";

/** The controls that somebody else's move has changed, and until when that holds presses back. */
interface Change {
  controls: string;
  until: number;
  reason: Reason;
}

const isKey = (press: MouseEvent) => press.isTrusted && press.detail === 0;

function repeats(first: MouseEvent, second: MouseEvent) {
  if (second.timeStamp - first.timeStamp > SOON) return false;
  if (first.target === second.target || (isKey(first) && isKey(second))) return true;
  const apart = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return first.detail > 0 && second.detail > 0 && apart < NEAR;
}

/** What the table offers to a finger. */
export interface Offer extends Pick<Snapshot, "ask" | "legal"> {
  seat: number | null;
  sweeping: boolean;
  over: boolean;
}

/** A chance to cut in is the same control for as long as it lasts, whatever its number. */
const keyOf = (offer: Pick<Offer, "ask" | "legal">) =>
  offer.legal.length === 0 ? null : isOutOfTurn(offer) ? offer.legal.join() : offer.ask;

/**
 * The one rule for every control: a press does only what it was aimed at. It is dropped if it
 * begins just after somebody else's move has changed that control, or is the second half of a
 * double tap. A turn that simply comes round changes no control, so it can be played at once.
 *
 * `coming` is the latest position, which the table may not show yet. `lostRace` is a new object each time that the server says that a move came too late.
 */
export function useAimedPresses(
  offer: Offer,
  coming: Pick<Offer, "ask" | "legal">,
  lostRace: object | null,
) {
  const [told, tell] = useState<{ reason: Reason } | null>(null);
  const memory = useRef({
    changes: [] as Change[],
    offered: keyOf(offer),
    answered: false,
    withdrawnAt: -Infinity,
    hurriedAt: -Infinity,
    down: null as PointerEvent | null,
    latest: null as MouseEvent | null,
    spent: null as MouseEvent | null,
    before: offer,
    lostRace,
  }).current;

  useLayoutEffect(() => {
    const [now, before] = [performance.now(), memory.before];
    const guard = (controls: string, reason: Reason, time = SOON) => {
      const others = memory.changes.filter((change) => change.controls !== controls);
      memory.changes = [...others, { controls, reason, until: now + time }];
    };
    const offered = keyOf(coming) === memory.offered ? memory.offered : keyOf(offer);
    const lost = lostRace !== null && lostRace !== memory.lostRace;
    const changed = offered !== memory.offered && offer.seat === before.seat;
    if (lost) tell({ reason: "too-late" });
    if (lost || (changed && memory.offered !== null && !memory.answered)) memory.withdrawnAt = now;
    if ((lost || changed) && now - memory.withdrawnAt < REACHING) {
      guard(MOVES, "too-late", offered === null ? REACHING : SOON);
    } else if (changed && isOutOfTurn(offer)) {
      guard(".cuts", "just-changed");
    }
    if (offered !== memory.offered) memory.answered = false;
    if (offer.sweeping && !before.sweeping) guard(SWEEPING, "just-changed");
    if (offer.over && !before.over && now - memory.hurriedAt < REACHING) {
      guard(".ending", "just-changed");
    }
    Object.assign(memory, { offered, before: offer, lostRace });
  }, [memory, offer, coming, lostRace]);

  useEffect(() => {
    const timer = setTimeout(() => tell(null), TOLD_FOR);
    return () => clearTimeout(timer);
  }, [told]);

  function isStale(press: MouseEvent | null) {
    if (!(press?.target instanceof Element)) return false;
    const { target, timeStamp } = press;
    const change = memory.changes.find((it) => timeStamp < it.until && target.closest(it.controls));
    if (change) tell({ reason: change.reason });
    return change !== undefined;
  }

  /** A move may also go by itself, so only a press that is still being handled counts. */
  function spend() {
    if (memory.latest?.eventPhase) memory.spent = memory.latest;
  }

  return {
    /** Why the latest press or move came to nothing, for a few seconds. */
    told: told?.reason,
    /** Whether the drag that is ending began on a control that had just changed. */
    isDragStale: () => isStale(memory.down),
    onMove() {
      Object.assign(memory, { answered: true, withdrawnAt: -Infinity });
      spend();
      tell(null);
    },
    onHurry() {
      memory.hurriedAt = performance.now();
      spend();
    },
    handlers: {
      onPointerDownCapture: (down: PointerEvent) => void (memory.down = down),
      onClickCapture(press: MouseEvent) {
        const start = press.detail > 0 && memory.down ? memory.down : press;
        Object.assign(memory, { latest: press, down: null });
        if ((memory.spent && repeats(memory.spent, press)) || isStale(start)) {
          press.preventDefault();
          press.stopPropagation();
        }
      },
    },
  };
}
