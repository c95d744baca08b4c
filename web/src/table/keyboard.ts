import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Decision } from "./decision";

/** Left and right go round the dock's buttons, up and down resize the set, Escape drops it. */
export function dockKeys(event: KeyboardEvent, decision: Decision) {
  const { key } = event;
  const dock = event.currentTarget as HTMLElement;
  if (event.altKey || dock.querySelector("dialog")) return;
  const buttons = Array.from(dock.querySelectorAll("button"));
  const at = buttons.findIndex((button) => button === document.activeElement);
  if (key === "ArrowLeft") buttons.at(Math.max(at, 0) - 1)?.focus();
  else if (key === "ArrowRight") (buttons[at + 1] ?? buttons[0])?.focus();
  else if (key === "ArrowUp") decision.resized(1)?.();
  else if (key === "ArrowDown") decision.resized(-1)?.();
  else if (key === "Escape") decision.clear();
  else return;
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
