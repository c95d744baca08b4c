import type { Scene } from "../table/layout";
import { ranksIn, verbOf } from "../table/moves";
import type { View } from "../table/scene";

/**
 * The move to point at, and the tips that are true of it (`lesson-<tip>`), most pressing first.
 * A tip's `$cards` are the move's. tests/browser/test_lessons.py checks each against the engine.
 */
export type Lesson<GameView extends View = View> = (
  scene: Pick<Scene<GameView>, "view" | "legal">,
) => { move: string; tips: string[] };

/** The tips whose condition holds, in the order given. */
export const applying = (tips: Record<string, boolean>) =>
  Object.keys(tips).filter((tip) => tips[tip]);

/** The legal moves of `verb`, from the one whose cards are worth least to the one worth most. */
export function byWorth(legal: string[], verb: string, order: string[]): string[] {
  const worth = (move: string) => {
    const ranks = ranksIn(move);
    return ranks.reduce((sum, rank) => sum + order.indexOf(rank), 0) / ranks.length;
  };
  return legal
    .filter((move) => verbOf(move) === verb)
    .sort((a, b) => worth(a) - worth(b) || a.length - b.length);
}

/** The smallest and the largest of the plays of the least worth. */
export function cheapest(legal: string[], order: string[]) {
  const plays = byWorth(legal, "play", order);
  const [fewest] = plays;
  const rank = ranksIn(fewest ?? "")[0];
  return { rank, fewest, most: plays.filter((move) => ranksIn(move)[0] === rank).at(-1) };
}
