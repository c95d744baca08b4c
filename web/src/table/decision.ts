import { useState } from "preact/hooks";
import { byRank, type Card } from "../cards/card";
import type { Layout, Scene } from "./layout";

/** The verbs whose ranks are picked one by one, and need not be equal. */
const PICKING = ["up", "give"];

export const verbOf = (move: string) => move.split(" ")[0] ?? "";
export const ranksIn = (move: string) => move.split(" ").slice(1);
export const playOf = (rank: string, count: number) => `play${` ${rank}`.repeat(count)}`;

/** Cards of one rank that are tapped as one. */
export interface Stack {
  key: string;
  rank: string;
  cards: Card[];
}

/** A move being put together from taps. It only ever chooses among the legal moves listed. */
export interface Decision {
  /** Whether a tap can do anything now. */
  open: boolean;
  /** The verb and the number of cards, when cards are picked one by one. */
  picking: { verb: string; count: number } | null;
  /** One entry for each card chosen so far. */
  chosen: Stack[];
  /** The legal move that `chosen` makes, if any. */
  move: string | null;
  /** The move that has left for the server, which has not answered yet. */
  sent: string | null;
  /** The move that a guide points at. */
  advised: string | null;
  /** The sizes in which a rank may be laid, smallest first. */
  counts: (rank: string) => number[];
  canTap: (rank: string) => boolean;
  /** A first tap chooses a set and a second plays it; a set that is `thrown` goes at once. */
  tap: (stack: Stack, thrown?: boolean) => void;
  /** What makes the chosen set one size larger (1) or smaller (-1), if it may be. */
  resized: (step: number) => (() => void) | null;
  clear: () => void;
  send: (move: string) => void;
}

interface Options {
  layout: Layout;
  scene: Scene;
  advised: string | null;
  oneTap: boolean;
  /** Changes whenever the server answers, whether with a position or a refusal. */
  answers: unknown[];
  onMove: (move: string) => void;
  onTap: () => void;
}

export function useDecision(options: Options): Decision {
  const { layout, scene, advised, oneTap, answers, onMove, onTap } = options;
  const { legal, view } = scene;
  const question = legal.length > 0 ? `${String(view.seat)} ${String(scene.ask)}` : "";
  const [choice, setChoice] = useState({ question, chosen: [] as Stack[] });
  const [posted, setPosted] = useState<{ move: string; answers: unknown[] } | null>(null);
  if (choice.question !== question) setChoice({ question, chosen: [] });

  const chosen = choice.question === question ? choice.chosen : [];
  const sent = posted?.answers.every((was, index) => was === answers[index]) ? posted.move : null;
  const open = legal.length > 0 && sent === null;
  const sample = legal.find((move) => PICKING.includes(verbOf(move)));
  const picking = sample ? { verb: verbOf(sample), count: ranksIn(sample).length } : null;
  const spelt = [picking?.verb ?? "play", ...chosen.map(({ rank }) => rank).sort(byRank)].join(" ");
  const move = legal.includes(spelt) ? spelt : null;

  const setChosen = (stacks: Stack[]) => setChoice({ question, chosen: stacks });
  const choose = (stack: Stack, count: number) => setChosen(Array<Stack>(count).fill(stack));
  const counts = (rank: string) =>
    legal
      .filter((move) => verbOf(move) === "play" && ranksIn(move)[0] === rank)
      .map((move) => ranksIn(move).length)
      .sort((a, b) => a - b);

  function send(move: string) {
    onTap();
    if (!open) return;
    if (legal.includes(move)) setPosted({ move, answers });
    onMove(move);
  }

  function resized(step: number) {
    const [stack] = chosen;
    const allowed = counts(stack?.rank ?? "");
    const count = allowed[allowed.indexOf(chosen.length) + step];
    return open && stack && count ? () => choose(stack, count) : null;
  }

  function pick(stack: Stack, wanted: number) {
    const others = chosen.filter(({ key }) => key !== stack.key);
    const taken = chosen.length - others.length;
    const exhausted = taken === Math.min(stack.cards.length, wanted);
    // One pick too many pushes out the oldest.
    const again = Array<Stack>(taken + 1).fill(stack);
    setChosen(exhausted ? others : [...others, ...again].slice(-wanted));
  }

  function tap(stack: Stack, thrown = false) {
    onTap();
    if (!open) return;
    const allowed = counts(stack.rank);
    const usual = layout.usualCount(stack.rank, allowed, view);
    if (picking) {
      pick(stack, picking.count);
    } else if (allowed.length === 0) {
      // Sent although it is not listed, for the server to say why.
      setChosen([]);
      send(playOf(stack.rank, Math.min(usual, stack.cards.length)));
    } else if (move && chosen[0]?.rank === stack.rank) {
      send(move);
    } else {
      choose(stack, usual);
      if (thrown || (oneTap && allowed.length === 1)) send(playOf(stack.rank, usual));
    }
  }

  return {
    open,
    picking,
    chosen,
    move,
    sent,
    advised: open ? advised : null,
    counts,
    canTap: (rank) => picking !== null || counts(rank).length > 0,
    tap,
    resized,
    clear: () => setChosen([]),
    send,
  };
}
