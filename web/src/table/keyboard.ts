import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** The arrow keys go round the buttons of the element that has this handler. */
export function stepFocus(event: KeyboardEvent) {
  const step = STEPS[event.key];
  const dock = event.currentTarget as HTMLElement;
  if (!step || event.altKey || dock.querySelector("dialog")) return;
  const buttons = Array.from(dock.querySelectorAll("button"));
  const at = buttons.findIndex((button) => button === document.activeElement);
  buttons.at((Math.max(at, -1) + step) % buttons.length)?.focus();
  event.preventDefault();
}

/**
 * A played card takes the focus away with it. The dock catches it, and when the next decision
 * comes hands it to the first thing that can be done.
 */
export function useKeptFocus(dock: RefObject<HTMLElement | null>, deciding: boolean) {
  const decided = useRef(false);
  useLayoutEffect(() => {
    const element = dock.current;
    if (!element) return;
    if (document.activeElement === document.body) element.focus({ preventScroll: true });
    const first =
      element.querySelector<HTMLElement>(".playable") ??
      element.querySelector<HTMLElement>(".actions button");
    const fresh = deciding && !decided.current;
    const idle = document.activeElement === element;
    if (deciding && (idle || (fresh && element.contains(document.activeElement)))) {
      first?.focus({ preventScroll: true });
    }
    decided.current = deciding;
  });
}
