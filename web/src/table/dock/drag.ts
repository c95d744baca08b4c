import type { TargetedPointerEvent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** A finger that strays by fewer pixels than this is still tapping. */
const SLIP = 12;
const THROW = 50;

type Pointer = TargetedPointerEvent<HTMLElement>;

interface Gestures {
  onTap: (button: HTMLElement) => void;
  /** Null for cards that cannot be dragged now. */
  onThrow: (() => void) | null;
  /** Whether a move is on its way to the server. Thrown cards wait for it where they fell. */
  sending: boolean;
}

/** Handlers for a button that can be tapped, or dragged up towards the table and let go. */
export function useDrag({ onTap, onThrow, sending }: Gestures) {
  const grip = useRef({ x: 0, y: 0, held: false, dragged: false }).current;
  const moved = useRef<HTMLElement>(null);
  const isThrown = ({ clientY }: Pointer) => grip.y - clientY > THROW;

  function putBack() {
    if (moved.current) moved.current.style.translate = "";
    moved.current = null;
  }
  useLayoutEffect(() => {
    if (!sending && !grip.held) putBack();
  });

  function release({ currentTarget }: Pointer) {
    grip.held = false;
    delete currentTarget.dataset.dragged;
    // The click that ends a drag comes first, if it comes at all.
    setTimeout(() => {
      grip.dragged = false;
      if (!currentTarget.querySelector(".sent")) putBack();
    });
  }

  return {
    onPointerDown({ clientX: x, clientY: y, button, pointerId, currentTarget }: Pointer) {
      Object.assign(grip, { x, y, held: button === 0, dragged: false });
      currentTarget.setPointerCapture(pointerId);
    },
    onPointerMove(event: Pointer) {
      const [right, down] = [event.clientX - grip.x, event.clientY - grip.y];
      if (!grip.held || !onThrow || (!grip.dragged && Math.hypot(right, down) < SLIP)) return;
      grip.dragged = true;
      moved.current = event.currentTarget;
      moved.current.dataset.dragged = isThrown(event) ? "far" : "near";
      moved.current.style.translate = `${right}px ${down}px`;
    },
    onPointerUp(event: Pointer) {
      if (grip.dragged && isThrown(event)) onThrow?.();
      release(event);
    },
    onPointerCancel: release,
    onClick({ currentTarget }: { currentTarget: HTMLElement }) {
      if (!grip.dragged) onTap(currentTarget);
    },
  };
}
