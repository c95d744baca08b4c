/** The least that a finger can hit, and the largest card, in pixels. */
const [TOUCH, LARGEST] = [44, 132];

// These are shares of a card's width.
const HEIGHT = 1.4;
/** Room above the hand for a raised card, and how far the fan's ends drop. */
const [LIFT, SAG] = [0.25, 0.14];
/** Room at each end for a tilted card's corner. */
const MARGIN = 0.11;
/** How much of a card the row in front leaves in sight. */
const ROW_STEP = 0.95;
/** How much of a card its neighbour leaves in sight: at the least, and at the most. */
const [NARROW, WIDE] = [0.54, 0.86];

/** The tilt from one card to the next, and that of the last, in degrees. */
const [TILT, STEEPEST] = [5, 10];
/** One row reads better than two, so its cards may be this much smaller. */
const ONE_ROW = 0.72;

/** The part of a stack that stays in sight, in pixels, and its tilt in degrees. */
export interface Slot {
  left: number;
  top: number;
  width: number;
  height: number;
  turn: number;
}

const tall = (rows: number) => LIFT + HEIGHT + SAG + (rows - 1) * ROW_STEP;

/** Fans so many stacks out in a box: on one arc if a finger can hit each, or else on several. */
export function fan(count: number, width: number, height: number) {
  const gapsIn = (rows: number) => Math.max(0, Math.ceil(count / rows) - 1);
  const largest = (rows: number) =>
    Math.min(
      LARGEST,
      height / tall(rows),
      (width - gapsIn(rows) * TOUCH) / (1 + 2 * MARGIN),
      width / (1 + 2 * MARGIN + gapsIn(rows) * NARROW),
    );
  const twoFit = (gapsIn(2) + 1) * TOUCH <= width + 2;
  const rows = largest(1) >= Math.max(TOUCH, largest(2) * ONE_ROW) ? 1 : twoFit ? 2 : 3;
  const [card, gaps] = [Math.max(TOUCH, largest(rows)), gapsIn(rows)];
  const room = (width - card * (1 + 2 * MARGIN)) / (gaps || 1);
  const step = Math.max(TOUCH, Math.min(card * WIDE, room));
  const rowStep = Math.max(TOUCH, card * ROW_STEP);
  const cramped = room < TOUCH - 0.5;
  const steepest = cramped ? 2 : Math.min(STEEPEST, (TILT * gaps) / 2);
  const spare = height - card * tall(1) - (rows - 1) * rowStep;

  const slots = Array.from({ length: count }, (_, index): Slot => {
    const [row, nth] = [Math.floor(index / (gaps + 1)), index % (gaps + 1)];
    const last = Math.min(gaps, count - 1 - row * (gaps + 1));
    // From -1 at the left end of a full row to 1 at its right end.
    const along = (2 * nth - last) / (gaps || 1);
    const drop = ((card * SAG * steepest) / STEEPEST) * along ** 2;
    return {
      left: (width - card + along * gaps * step) / 2,
      top: Math.min(spare, spare / 2) + card * LIFT + row * rowStep + drop,
      width: nth < last ? step : card,
      height: row < rows - 1 ? rowStep : card * HEIGHT,
      turn: along * steepest,
    };
  });
  return { card, slots };
}
