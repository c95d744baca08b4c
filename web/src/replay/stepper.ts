import { useEffect, useRef, useState } from "preact/hooks";

const BETWEEN_MOVES = 700;

/** A place in a sequence of moves, which can be moved by hand or left to play. */
export interface Stepper {
  /** How many moves have been made. */
  step: number;
  last: number;
  /** Whether the last move is to be shown as it happened. */
  follows: boolean;
  playing: boolean;
  goTo: (step: number) => void;
  toggle: () => void;
  /** Takes the news of whether the table has finished showing its move. */
  onRest: (resting: boolean) => void;
}

export const within = (value: number, last: number) =>
  Math.max(0, Math.min(last, Math.trunc(value) || 0));

export function useStepper(last: number, first: number, autoplay = false): Stepper {
  const [at, setAt] = useState({ step: within(first, last), follows: false });
  const [playing, setPlaying] = useState(autoplay);
  const [rests, setRests] = useState(0);
  const resting = useRef(true);

  function move(to: number) {
    const step = within(to, last);
    // Steps that come faster than their cards can fly are shown at once.
    setAt((was) => ({ step, follows: step === was.step + 1 && resting.current }));
  }

  function goTo(step: number) {
    setPlaying(false);
    move(step);
  }

  function toggle() {
    if (!playing) move(at.step === last ? 0 : at.step + 1);
    setPlaying(!playing);
  }

  useEffect(() => {
    if (at.step === last) setPlaying(false);
    if (!playing || !resting.current) return;
    const timer = setTimeout(() => move(at.step + 1), BETWEEN_MOVES);
    return () => clearTimeout(timer);
  }, [playing, at.step, rests]); // eslint-disable-line react-hooks/exhaustive-deps -- `move` is as good as constant

  function onRest(now: boolean) {
    resting.current = now;
    setRests((count) => count + 1);
  }

  return { ...at, last, playing, goTo, toggle, onRest };
}
