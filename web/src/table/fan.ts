const TOUCH = 44;
/** Room above a row for a raised card, as a share of a card's width. */
const LIFT = 0.22;
/** How much of a card the row in front leaves in sight. */
const ROW_SHOWN = 0.72;

export interface Slot {
  left: number;
  top: number;
  width: number;
  height: number;
  /** How far apart the cards of the stack lie. */
  spread: number;
}

/** Lays stacks of these `sizes` along one row. Each keeps a strip that a finger can hit. */
function row(sizes: number[], room: number, card: number) {
  const extras = sizes.reduce((sum, size) => sum + size - 1, 0);
  const gaps = sizes.length - 1;
  const spread = Math.max(0, Math.min(card * 0.42, (room - card - gaps * TOUCH) / (extras || 1)));
  const step = Math.min(card * 1.07, (room - card - extras * spread) / (gaps || 1));
  let left = (room - card - extras * spread - gaps * step) / 2;
  return sizes.map((size, index) => {
    const slot = { left, spread, width: (index < gaps ? step : card) + (size - 1) * spread };
    left += slot.width;
    return slot;
  });
}

/** Fits a hand into a box: in one row of large cards if they can all be tapped, else in two. */
export function fan(sizes: number[], width: number, height: number) {
  const widest = (rows: number) =>
    Math.min(
      height / (LIFT + 1.4 * (1 + (rows - 1) * ROW_SHOWN)),
      width - (Math.ceil(sizes.length / rows) - 1) * TOUCH,
    );
  const rows = widest(1) >= widest(2) ? 1 : 2;
  const card = Math.max(TOUCH, widest(rows));
  const perRow = Math.ceil(sizes.length / rows);
  const rise = card * 1.4 * ROW_SHOWN;
  const top = (height + card * LIFT - card * 1.4 - (rows - 1) * rise) / 2;
  const slots = [sizes.slice(0, perRow), sizes.slice(perRow)].flatMap((part, index) =>
    row(part, width, card).map((slot): Slot => ({
      ...slot,
      top: top + index * rise,
      height: index < rows - 1 ? rise : card * 1.4,
    })),
  );
  return { card, slots };
}
